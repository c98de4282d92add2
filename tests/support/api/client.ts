import type { FastifyInstance } from 'fastify';

/** A caller of the API: a set of headers, and ways to send them. */
export function createClient(app: FastifyInstance, headers: () => Promise<object> | object) {
  /** The whole HTTP response. `name` is a contract key, such as `GET /api/demo/tour`. */
  async function send(name, { params = {}, query = {}, body, headers: extraHeaders } = {}) {
    const [method, path] = name.split(' ');
    const url = new URL(
      path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(params[key])),
      'http://localhost',
    );
    for (const [key, value] of Object.entries(query)) {
      for (const item of [value ?? []].flat()) url.searchParams.append(key, item);
    }
    return app.inject({
      method,
      url: url.pathname + url.search,
      headers: { ...(await headers()), ...extraHeaders },
      payload: body,
    });
  }

  /** The envelope, whatever its status. For testing refusals. */
  async function attempt(name, input?) {
    const response = await send(name, input);
    const envelope = response.json();
    expect(envelope.status).toBe(response.statusCode);
    return envelope;
  }

  /** The `data` of a call that must succeed. */
  async function call(name, input?) {
    const { status, msg, data } = await attempt(name, input);
    if (status !== 200) throw new Error(`${name} answered ${status}: ${msg}`);
    return data;
  }

  return { headers, send, attempt, call };
}
