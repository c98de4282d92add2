// Finds a request that the demo school answers for each GET of the API, so that a new call is
// measured without being listed anywhere.

const { attempt, call } = require('./client');

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** The specification's GETs that change something. */
const CHANGES_THINGS = /GetLuckDrawResult|BatchDelete|SpotFabulous/;

/** Undefined for an id. */
function plainValue({ name, schema }) {
  if (schema.format === 'uuid') return undefined;
  if (schema.enum) return schema.enum[0];
  if (schema.format === 'date') return new Date().toISOString().slice(0, 10);
  if (name === 'month') return new Date().toISOString().slice(0, 7);
  return schema.type === 'string' ? '会计' : Math.max(schema.minimum ?? 1, 1);
}

/** The request, with `id` for every id that it requires. */
function fill(path, parameters, id) {
  const request = { name: `GET ${path}`, query: {} };
  for (const parameter of parameters.filter(({ required }) => required)) {
    const value = plainValue(parameter) ?? id;
    if (parameter.in === 'query') request.query[parameter.name] = value;
    else request.name = request.name.replace(`{${parameter.name}}`, encodeURIComponent(value));
  }
  return request;
}

/** @param {string} origin */
async function listReads(origin) {
  const { paths } = await (await fetch(`${origin}/api/openapi.json`)).json();
  return Object.entries(paths)
    .filter(([path, { get }]) => get && !get['x-alias-of'] && !CHANGES_THINGS.test(path))
    .filter(([, { get }]) => get.responses[200]?.content?.['application/json'])
    .map(([path, { get }]) => ({ path, parameters: get.parameters ?? [] }));
}

/** The ids of the records that the demo's tours show. @param {string} origin */
async function listTourIds(origin) {
  const tours = [
    await call(origin, 'GET /api/demo/tour'),
    await call(origin, 'GET /api/demo/console-tour'),
  ];
  return [...new Set(JSON.stringify(tours).match(ID))];
}

/**
 * The first request, by any of the tokens and with any of the ids, whose answer `isGood`.
 * @type {(origin: string, read: any, choices: { tokens: string[], ids: string[] }, isGood: (data: any) => unknown) => Promise<any>}
 */
async function findSample(origin, { path, parameters }, { tokens, ids }, isGood) {
  const needsId = parameters.some(
    (parameter) => parameter.required && plainValue(parameter) === undefined,
  );
  for (const token of tokens) {
    for (const id of needsId ? ids : [undefined]) {
      const request = { ...fill(path, parameters, id), token };
      const { status, data } = await attempt(origin, request.name, request);
      if (status === 200 && isGood(data)) return { ...request, path };
      if (status === 400) break;
    }
  }
  return undefined;
}

module.exports = { findSample, listReads, listTourIds };
