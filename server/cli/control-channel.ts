import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { errorCode, errorMessage, OperatorError } from '@server/runtime/errors';
import { randomSecret, sameText } from '@server/runtime/secrets';

// Only one process may open the embedded database, so the CLI hands its command to the server that
// has it open: over loopback, with a secret that only readers of the data folder know.

const LOOPBACK = '127.0.0.1';

const addressSchema = z.object({ port: z.number(), secret: z.string() });
const requestSchema = z.object({ name: z.string(), input: z.unknown() });
const outcomeSchema = z.union([z.object({ error: z.string() }), z.object({ result: z.unknown() })]);

export type ControlRequest = z.infer<typeof requestSchema>;

const addressFile = (dataDir: string): string => path.join(dataDir, 'control.json');

/** Removes the address that a killed server left behind. Only the lock's holder may call it. */
export async function forgetControlChannel(dataDir: string): Promise<void> {
  await fs.rm(addressFile(dataDir), { force: true });
}

/** Starts taking commands. Returns the way to stop. */
export async function openControlChannel(
  dataDir: string,
  execute: (request: ControlRequest) => Promise<unknown>,
): Promise<() => Promise<void>> {
  const secret = randomSecret();
  const server = http.createServer((request, response) => {
    if (!sameText(request.headers.authorization ?? '', secret)) {
      response.writeHead(403).end();
      return;
    }
    void json(request)
      .then((body) => execute(requestSchema.parse(body)))
      .then(
        (result) => ({ result: result ?? null }),
        (error: unknown) => ({ error: errorMessage(error) }),
      )
      .then((outcome) => response.end(JSON.stringify(outcome)));
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const { port } = server.address() as AddressInfo;
  const draft = `${addressFile(dataDir)}.new`;
  await fs.writeFile(draft, JSON.stringify({ port, secret }), { mode: 0o600 });
  await fs.rename(draft, addressFile(dataDir));

  return async () => {
    await forgetControlChannel(dataDir);
    await once(server.close(), 'close');
  };
}

/** Has the running server execute a command. Null means that no server is taking commands. */
export async function sendToServer(
  dataDir: string,
  request: ControlRequest,
): Promise<{ result: unknown } | null> {
  let response: http.IncomingMessage;
  try {
    const address = await fs.readFile(addressFile(dataDir), 'utf8');
    const { port, secret } = addressSchema.parse(JSON.parse(address));
    // Not fetch, which gives up after five minutes: a large import takes longer.
    const options = { host: LOOPBACK, port, method: 'POST', agent: false };
    const outgoing = http.request({ ...options, headers: { authorization: secret } });
    [response] = (await once(outgoing.end(JSON.stringify(request)), 'response')) as [
      http.IncomingMessage,
    ];
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes(errorCode(error) ?? '')) return null;
    throw new OperatorError(`The running server did not answer: ${errorMessage(error)}`);
  }

  if (response.statusCode !== 200)
    throw new OperatorError('The running server refused the command.');
  const outcome = outcomeSchema.parse(await json(response));
  if ('error' in outcome) throw new OperatorError(outcome.error);
  return outcome;
}
