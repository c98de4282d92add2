const { setTimeout: sleep } = require('node:timers/promises');
const { Agent } = require('undici');

const BUSY_PAUSES_MS = [2000, 4000, 8000];

/** Some minutes' worth. The app stops sooner, and a person then presses its retry button. */
const MOST_TRIES = 40;

const agent = new Agent();

/** @typedef {{ params?: object, query?: object, body?: unknown, token?: string, key?: string }} Parts */

/** Any answer, a proxy's too. @type {(origin: string, name: string, parts?: Parts) => Promise<any>} */
async function attempt(origin, name, { params, query, body, token, key } = {}) {
  const [method, path] = name.replace(/\{(\w+)\}/g, (_, part) => params[part]).split(' ');
  const isBytes = Buffer.isBuffer(body);
  const headers = {
    authorization: token,
    'idempotency-key': key,
    'content-type': isBytes ? 'application/octet-stream' : 'application/json',
  };
  const answer = await agent.request({
    origin,
    method,
    path,
    query,
    headers,
    body: isBytes ? body : JSON.stringify(body),
  });
  const text = await answer.body.text();
  const isJson = answer.headers['content-type']?.includes('json');
  return {
    ...(isJson && JSON.parse(text)),
    status: answer.statusCode,
    requestId: answer.headers['x-request-id'],
  };
}

/** Gives a call's `data`, or throws. @type {(origin: string, name: string, parts?: Parts) => Promise<any>} */
async function call(origin, name, parts) {
  const { status, msg, data } = await attempt(origin, name, parts);
  if (status === 200) return data;
  throw Object.assign(new Error(`${name} answered ${status}: ${msg}`), {
    status,
    reason: data?.reason,
  });
}

/** Gives a way to make calls as that person, with their `token` on it. @type {(origin: string, body: object) => Promise<any>} */
async function logIn(origin, body) {
  const login = await call(
    origin,
    'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword',
    { body },
  );
  const token = `Bearer ${login.access_token}`;
  return Object.assign((name, parts) => call(origin, name, { ...parts, token }), { token });
}

/** @type {(origin: string, grant?: object) => Promise<string>} */
async function fetchToken(origin, grant = { grant_type: 'client_credentials' }) {
  const body = { client_id: 'wxw', client_secret: 'public', ...grant };
  return `Bearer ${(await call(origin, 'POST /api/consumer-uc/Token/GetToken', { body })).access_token}`;
}

/**
 * Repeats a call while the server is busy or away, with the app's growing and jittered pauses.
 * @param {() => Promise<any>} send
 * @param {Record<string, number>} failures Counts each kind of failure.
 */
async function persist(send, failures) {
  for (let tries = 0; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (error.status < 500 || tries === MOST_TRIES) throw error;
      const kind = error.reason ?? error.status ?? 'network';
      failures[kind] = (failures[kind] ?? 0) + 1;
      await sleep((BUSY_PAUSES_MS[tries] ?? 8000) * (0.5 + Math.random() / 2));
    }
  }
}

module.exports = { attempt, call, fetchToken, logIn, persist };
