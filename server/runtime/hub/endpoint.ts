import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { transaction, withRuntime, withSchool, type Runtime } from '../context';
import { badRequest } from '../errors';
import { callerFromToken } from '../http/admit';
import { parseInput } from '../http/parse-input';
import { resolveSchool } from '../http/resolve-school';
import type { HubRules, Visitor } from './connection';
import { Hub } from './hub';
import { HUB_LIMITS } from './limits';
import { issueTicket, readTicket } from './tickets';
import { routeUpgrades } from './upgrades';

const HUB_PATH = '/consumer-messasing-hub';

/** `id` is absent when a client skips negotiation; a browser then has only the address for its token. */
const socketQuery = z.object({ id: z.string().optional(), access_token: z.string().optional() });

async function visitorFromToken(request: FastifyRequest, queryToken?: string): Promise<Visitor> {
  const school = await resolveSchool(request);
  const token = request.headers.authorization ?? queryToken;
  const caller = await withSchool(school, () => callerFromToken(token));
  return { connectionId: randomUUID(), school, caller };
}

/** Serves SignalR's negotiation and WebSocket, and closes every socket when the server stops. */
export function serveHub(app: FastifyInstance, runtime: Runtime, rules: HubRules): void {
  const hub = new Hub(runtime, rules);
  const isUpgrade = routeUpgrades(app, HUB_PATH);
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: HUB_LIMITS.messageBytes,
  });
  app.addHook('onReady', () => hub.start());
  app.addHook('preClose', () => hub.stop());

  /** `proceed` follows the count of connections without a pause, so no other can slip between. */
  function admit<Result>(visitor: Visitor, proceed: () => Result): Promise<Result> {
    const { school, caller } = visitor;
    return withSchool(school, async () => {
      if (caller.userId !== null) await transaction(() => rules.checkLogin(caller));
      hub.assertPlaceFor(visitor);
      return proceed();
    });
  }

  app.post(`${HUB_PATH}/negotiate`, (request, reply) =>
    withRuntime(runtime, async () => {
      void reply.header('cache-control', 'no-store');
      runtime.backlog.assertHasRoom();
      const visitor = await visitorFromToken(request);
      return admit(visitor, () => ({
        negotiateVersion: 1,
        connectionId: visitor.connectionId,
        connectionToken: issueTicket(visitor),
        availableTransports: [{ transport: 'WebSockets', transferFormats: ['Text'] }],
      }));
    }),
  );

  app.get(HUB_PATH, (request, reply) =>
    withRuntime(runtime, async () => {
      const { raw } = request;
      if (!isUpgrade(raw))
        throw badRequest('请使用 WebSocket 连接，并确认反向代理转发了 Upgrade 头');
      const { id, access_token } = parseInput(socketQuery, request.query);
      const visitor = await (id ? readTicket(id) : visitorFromToken(request, access_token));
      await admit(visitor, () => {
        void reply.hijack();
        reply.raw.detachSocket(raw.socket);
        sockets.handleUpgrade(raw, raw.socket, Buffer.alloc(0), (socket) =>
          hub.accept(socket, visitor),
        );
      });
    }),
  );
}
