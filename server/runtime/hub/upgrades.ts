import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** The request's head as it arrived, without its offer to change protocol. */
function headWithoutUpgrade({
  method,
  url,
  httpVersion,
  headersDistinct,
}: IncomingMessage): Buffer {
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`, 'latin1');
}

/**
 * Sends WebSocket requests for `path` through Fastify's router, so that they are logged and refused
 * like any call. Gives the way to tell such a request from an ordinary one.
 */
export function routeUpgrades(
  app: FastifyInstance,
  path: string,
): (request: IncomingMessage) => boolean {
  const upgrades = new WeakSet<IncomingMessage>();

  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, rest: Buffer) => {
    socket.unshift(rest);
    if (request.url?.split('?')[0] !== path) {
      // Some HTTP clients offer HTTP/2 with every call, and Node has stopped reading its body.
      socket.unshift(headWithoutUpgrade(request));
      app.server.emit('connection', socket);
      return;
    }
    socket.on('error', () => socket.destroy());
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.assignSocket(socket);
    response.on('finish', () => socket.destroySoon());
    upgrades.add(request);
    app.routing(request, response);
  });

  return (request) => upgrades.has(request);
}
