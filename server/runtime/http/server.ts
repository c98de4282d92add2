import { randomUUID } from 'node:crypto';
import fastifyCookie from '@fastify/cookie';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { withRuntime, type Runtime } from '../context';
import type { HubRules } from '../hub/connection';
import { serveHub } from '../hub/endpoint';
import type { Gatekeepers } from './admit';
import { SECURITY_HEADERS } from './security-headers';
import { registerRoutes } from './dispatch';
import { MAX_BODY_MEGABYTES, sendFailure } from './failures';
import { serveMonitoring } from './monitoring';
import { describeApi } from './openapi';
import { logRequests } from './request-log';
import type { Route } from './route';
import { serveWebApps, type AppPage } from './web-apps';

/** The specification sends a JSON content type on every call, also those with no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null, undefined);
      else void parseJson(request, body, done);
    },
  );
}

/** Builds the HTTP server without listening. */
export async function buildHttpServer(
  runtime: Runtime,
  routes: readonly Route[],
  gatekeepers: Gatekeepers,
  hubRules: HubRules,
  appPage: AppPage,
): Promise<FastifyInstance> {
  const { trustedProxies } = runtime.config;
  const app = Fastify({
    loggerInstance: runtime.log as FastifyBaseLogger,
    // Fastify's own lines hold the query string, and with it phone numbers and codes.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID().slice(-12),
    bodyLimit: MAX_BODY_MEGABYTES * 1024 * 1024,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    frameworkErrors: sendFailure,
  });

  app.setErrorHandler(sendFailure);
  acceptEmptyJson(app);
  await app.register(fastifyCookie);
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(SECURITY_HEADERS);
    done();
  });
  logRequests(app);

  await serveMonitoring(app, runtime);
  let description: object | undefined;
  app.get('/api/openapi.json', () => (description ??= describeApi()));

  registerRoutes(app, runtime, routes, gatekeepers);
  serveHub(app, runtime, hubRules);
  serveWebApps(app, (...page) => withRuntime(runtime, () => appPage(...page)));
  await app.ready();
  return app;
}
