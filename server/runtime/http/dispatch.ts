import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Envelope } from '@contract/common';
import type { CallDefinition, CallName, Method } from '@contract/define';
import { calls } from '@contract/index';
import { platformSchema } from '@contract/switches';
import {
  currentRuntime,
  currentSchool,
  transaction,
  withRuntime,
  withSchool,
  type Runtime,
} from '../context';
import { callerId, type Caller } from '../tokens';
import { admit, identify, isForStaff, type Gatekeepers } from './admit';
import type { AuditNote } from './audit';
import { actOnce } from './idempotency';
import { parseInput } from './parse-input';
import { resolveSchool } from './resolve-school';
import type { Exchange, Route } from './route';

const platformHeader = platformSchema.optional().catch(undefined);

export function splitCallName(name: CallName): { method: Method; path: string } {
  const [method, path] = name.split(' ') as [Method, string];
  return { method, path };
}

function readInput({ params, query, body }: CallDefinition, request: FastifyRequest): object {
  return {
    params: params && parseInput(params, request.params),
    query: query && parseInput(query, request.query),
    body: body && parseInput(body, request.body ?? {}),
  };
}

/** Parsing the answer drops every field that the contract does not name, so none can leak. */
function shapeAnswer({ response, produces }: CallDefinition, answer: unknown): unknown {
  if (produces) return answer;
  return response ? response.parse(answer) : null;
}

async function carryOut(
  route: Route,
  exchange: Exchange,
  caller: Caller | null,
  gatekeepers: Gatekeepers,
): Promise<unknown> {
  const definition: CallDefinition = calls[route.call];
  const input = readInput(definition, exchange.request);

  async function act(): Promise<unknown> {
    let note: AuditNote | null | undefined;
    const audit = (given: AuditNote | null): void => void (note = given);
    const data = shapeAnswer(
      definition,
      await route.handle({ ...input, ...exchange, caller, audit }),
    );
    if (definition.audit && caller?.userId && note !== null) {
      const entry = { actorId: caller.userId, action: definition.audit, ...note };
      await transaction(() => gatekeepers.recordAction(entry));
    }
    return data;
  }

  const key = exchange.request.headers['idempotency-key'];
  if (!definition.idempotent || !caller || typeof key !== 'string') return act();
  return actOnce({ callerId: callerId(caller), key, request: [route.call, input] }, act);
}

async function answer(
  route: Route,
  exchange: Exchange,
  caller: Caller | null,
  gatekeepers: Gatekeepers,
): Promise<unknown> {
  const { backlog, disk } = currentRuntime();
  const definition: CallDefinition = calls[route.call];
  backlog.assertHasRoom(definition.urgent ? 'urgent' : 'usual');
  // What is there can still be read.
  if (exchange.request.method !== 'GET' && !route.call.endsWith('/GetToken')) disk.assertHasRoom();
  const check = (): Promise<Caller | null> =>
    admit(caller, definition, exchange.platform, gatekeepers);

  if (route.isOneTransaction) {
    return transaction(async () => carryOut(route, exchange, await check(), gatekeepers));
  }
  const needsCheck = (caller?.userId && !route.checksOwnLogin) || definition.feature;
  return carryOut(route, exchange, needsCheck ? await transaction(check) : caller, gatekeepers);
}

function envelop({ method }: FastifyRequest, data: unknown): Envelope<unknown> {
  return { status: 200, msg: method === 'GET' ? '查询成功' : '操作成功', data };
}

/** Gives the body for Fastify to send. */
async function respond(
  route: Route,
  exchange: Exchange,
  gatekeepers: Gatekeepers,
): Promise<unknown> {
  const definition: CallDefinition = calls[route.call];
  const { request, reply, platform } = exchange;
  const { recent } = currentRuntime();
  const caller = await identify(request, definition);
  const workOut = (): Promise<unknown> => answer(route, exchange, caller, gatekeepers);

  if (definition.sharedByGuests && !caller?.userId) {
    void reply.type('application/json; charset=utf-8');
    return recent.remember(`${currentSchool().id} ${platform} ${request.url}`, async () =>
      Buffer.from(JSON.stringify(envelop(request, await workOut()))),
    );
  }

  const data = await workOut();
  // Staff who look at what they have just changed need not wait for the cache.
  if (definition.audit) recent.clear();
  if (definition.headersOnly) return reply.code(definition.headersOnly).send();
  if (definition.produces) return reply.sent ? reply : reply.send(data);
  return envelop(request, data);
}

function assertServable(routes: readonly Route[]): void {
  for (const { call, isOneTransaction, checksOwnLogin } of routes) {
    const definition: CallDefinition = calls[call];
    if (definition.idempotent && !isOneTransaction) {
      throw new Error(`${call} must be one transaction, so that its key commits with its effect`);
    }
    if (checksOwnLogin && definition.access !== 'learner') {
      throw new Error(`${call} cannot check its own login, which only a learner's call may`);
    }
    if (isForStaff(definition) && !call.startsWith('GET ') && definition.audit === undefined) {
      throw new Error(`${call} must name its action for the audit log`);
    }
  }
}

/** Leaves the request's body to the handler, which reads `request.raw` as a stream. */
function withUnparsedBodies(app: FastifyInstance, serve: (scope: FastifyInstance) => void): void {
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _payload, parsed) => parsed(null));
    serve(scope);
    done();
  });
}

/** Serves each route under its call's name and aliases. */
export function registerRoutes(
  app: FastifyInstance,
  runtime: Runtime,
  routes: readonly Route[],
  gatekeepers: Gatekeepers,
): void {
  assertServable(routes);
  for (const route of routes) {
    const definition: CallDefinition = calls[route.call];

    function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      const platform = platformHeader.parse(request.headers['x-platform']);
      const exchange = { request, reply, platform: platform ?? 'h5' };
      // Some GETs change things, and most answers are personal. A file's handler sets its own.
      void reply.header('cache-control', 'no-store');
      const inSchool = async (): Promise<unknown> =>
        withSchool(await resolveSchool(request), () => respond(route, exchange, gatekeepers));
      return withRuntime(runtime, inSchool, request.tally);
    }

    const serve = (scope: FastifyInstance): void => {
      for (const name of [route.call, ...(definition.aliases ?? [])]) {
        const { method, path } = splitCallName(name);
        const url = path.replace(/\{(\w+)\}/g, ':$1');
        scope.route({ method, url, handler, exposeHeadRoute: Boolean(definition.produces) });
      }
    };
    if (definition.consumes) withUnparsedBodies(app, serve);
    else serve(app);
  }
}
