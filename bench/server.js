// A built server of a benchmark's own, on loopback.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { PGlite } = require('@electric-sql/pglite');
const { SERVER_ENTRY } = require('../scripts/build/targets');
const { prepareBuiltProduct } = require('../scripts/lib/built-product');

const TIME_LIMIT_MS = 10 * 60_000;
const DEMO_OWNER = { userName: '13800000009', password: 'demo1234' };

/**
 * @typedef {object} BenchServer
 * @property {string} origin
 * @property {number | undefined} pid
 * @property {Record<string, string>} headers Those of the demo school's owner.
 * @property {string} scratch A folder that is removed afterwards.
 */

/**
 * @param {import('node:stream').Readable} output
 * @returns {Promise<string>}
 */
function originPrintedBy(output) {
  return new Promise((resolve, reject) => {
    output.on('data', (text) => {
      const origin = /(http:\/\/\S+?)\/wxw\//.exec(String(text))?.[1];
      if (origin) resolve(origin);
    });
    output.on('end', () => reject(new Error('The server did not start')));
  });
}

/**
 * @param {string} url
 * @param {Record<string, string>} headers
 */
async function post(url, headers, body = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { msg, data } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${msg}`);
  return data;
}

/**
 * @template Result
 * @param {string} scratch
 * @param {(server: BenchServer) => Promise<Result>} measure
 */
async function serve(scratch, measure) {
  const server = spawn(process.execPath, [SERVER_ENTRY, 'serve'], {
    env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: path.join(scratch, 'data'), LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: TIME_LIMIT_MS,
  });
  const ended = once(server, 'close');
  try {
    const origin = await originPrintedBy(server.stdout);
    const loginUrl = `${origin}/api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword`;
    const { access_token } = await post(loginUrl, {}, DEMO_OWNER);
    const headers = { authorization: `Bearer ${access_token}` };
    return await measure({ origin, pid: server.pid, headers, scratch });
  } finally {
    server.kill();
    await ended;
  }
}

/**
 * @template Result
 * @param {(server: BenchServer) => Promise<Result>} measure
 * @param {string} [fill] SQL that adds to the demo school before the server is measured.
 */
async function withServer(measure, fill) {
  await prepareBuiltProduct([]);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-bench-'));
  try {
    if (fill) {
      await serve(scratch, () => Promise.resolve());
      const database = await PGlite.create(path.join(scratch, 'data/database'));
      await database.exec(fill).finally(() => database.close());
    }
    return await serve(scratch, measure);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

module.exports = { post, withServer };
