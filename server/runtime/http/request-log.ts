import type { FastifyInstance } from 'fastify';
import type { Tally } from '../context';

declare module 'fastify' {
  interface FastifyRequest {
    tally: Tally;
  }
}

/** One line for each request, under the id that its answer carries. It names no address or person. */
export function logRequests(app: FastifyInstance): void {
  app.decorateRequest('tally');
  app.addHook('onRequest', (request, reply, done) => {
    request.tally = { statements: 0 };
    void reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions, tally } = request;
    const ms = Math.round(reply.elapsedTime);
    request.log.info({ method, route: routeOptions.url, status: reply.statusCode, ms, ...tally });
    done();
  });
}
