import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

/** The demo school's accounts. */
export const DEMO = {
  learner: '13800000001',
  teacher: '13800000002',
  company: '13800000003',
  promoter: '13800000004',
  owner: '13800000009',
  password: 'demo1234',
};

/** A server, and a school on it. Without a slug it is the server's default school. */
export interface Site {
  origin: string;
  school?: string;
}

interface CallParts {
  query?: Record<string, string | number>;
  body?: unknown;
  token?: string;
}

/** Uses node:http because page tests run in jsdom, which has no fetch and hides cookies. */
async function send({ origin, school }: Site, name: string, { query, body, token }: CallParts) {
  const [method, path] = name.split(' ');
  const url = new URL(path, origin);
  for (const [key, value] of Object.entries(query ?? {})) url.searchParams.set(key, String(value));
  const headers = {
    'x-platform': 'h5',
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(school && { 'x-tenant': school }),
    ...(token && { authorization: token }),
  };
  const request = http.request(url.href, { method, headers, agent: false });
  request.end(body === undefined ? undefined : JSON.stringify(body));

  const [response] = await once(request, 'response');
  const { status, msg, data } = JSON.parse(await text(response));
  if (status !== 200) throw new Error(`${name} answered ${status}: ${msg}`);
  return { data, cookies: (response.headers['set-cookie'] ?? []) as string[] };
}

/** Makes a call such as `'GET /api/demo/tour'` and gives its `data`. A refusal throws. */
export async function call(site: Site, name: string, parts: CallParts = {}) {
  return (await send(site, name, parts)).data;
}

/** What a device keeps for a login. */
export interface Login {
  userId: string;
  uniqueLoginId: string;
  /** The whole Authorization header. */
  token: string;
  /** A mini-program stores the value; a browser holds it as this cookie. */
  refreshCookie: { name: string; value: string; path: string };
}

export async function logInBy(site: Site, method: string, body: object): Promise<Login> {
  const { data, cookies } = await send(site, `POST /api/consumer-uc/User/${method}`, { body });
  const cookie = cookies.find((candidate) => candidate.startsWith('refresh_')) ?? '';
  const [, name, value, path] = /^(.+?)=(.+?);.*\bPath=([^;]+)/i.exec(cookie) ?? [];
  if (!name) throw new Error(`${method} set no refresh cookie`);
  return {
    userId: data.userId,
    uniqueLoginId: data.uniqueLoginId,
    token: `${data.token_type} ${data.access_token}`,
    refreshCookie: { name, value, path },
  };
}

/** Logs in by password, as a new device. */
export const logIn = (site: Site, phone: string, password = DEMO.password) =>
  logInBy(site, 'RegisterAndLoginByUserNameAndPassword', { userName: phone, password });

/** Signs a new person up. The demo school shows its SMS codes; another needs `readCode`. */
export async function newLearner(
  site: Site,
  readCode?: (phone: string) => string | undefined,
): Promise<Login> {
  const phone = `139${randomInt(10_000_000, 100_000_000)}`;
  const guest = await call(site, 'POST /api/consumer-uc/Token/GetToken', {
    body: { client_id: 'wxw', client_secret: 'public', grant_type: 'client_credentials' },
  });
  const { sandboxCode } = await call(
    site,
    'POST /api/consumer-uc/User/SendVerificationCodeByPhone',
    {
      query: { phone },
      token: `${guest.token_type} ${guest.access_token}`,
    },
  );
  return logInBy(site, 'RegisterAndLoginByPhone', {
    phone,
    code: sandboxCode ?? readCode?.(phone),
  });
}
