// Uploads a 2 GB video by tus to a server of its own on loopback, and reports that server's memory.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Upload } = require('tus-js-client');
const { SERVER_ENTRY } = require('../scripts/build/targets');
const { prepareBuiltProduct } = require('../scripts/lib/built-product');
const { fromRoot } = require('../scripts/lib/project');

const MEGABYTE = 1024 * 1024;
const VIDEO_BYTES = 2048 * MEGABYTE;
/** As the console sends it. */
const CHUNK_BYTES = 16 * MEGABYTE;
const SAMPLE_EVERY_MS = 50;
const SETTLE_MS = 20_000;
const TIME_LIMIT_MS = 10 * 60_000;
const LECTURE = fromRoot('server/modules/files/demo-assets/video-double-entry.mp4');
const DEMO_OWNER = { userName: '13800000009', password: 'demo1234' };

/**
 * A real lecture, filled up with an MP4 box that players skip.
 * @param {string} file
 */
function writeVideo(file) {
  const lecture = fs.readFileSync(LECTURE);
  const padding = Buffer.from('\0\0\0\0free');
  padding.writeUInt32BE(VIDEO_BYTES - lecture.length);
  fs.writeFileSync(file, Buffer.concat([lecture, padding]));
  fs.truncateSync(file, VIDEO_BYTES);
}

/** @param {number | undefined} pid */
function residentMegabytes(pid) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) / 1024);
}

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
 * @param {string} origin
 * @param {Record<string, string>} headers
 * @param {string} file
 */
async function upload(origin, headers, file) {
  const address = await new Promise((resolve, reject) => {
    const transfer = new Upload(fs.createReadStream(file), {
      endpoint: `${origin}/api/admin/uploads`,
      headers,
      chunkSize: CHUNK_BYTES,
      metadata: { filename: path.basename(file) },
      onSuccess: () => resolve(transfer.url),
      onError: reject,
    });
    transfer.start();
  });
  for (;;) {
    const { file: stored } = await post(`${address}/finish`, headers);
    if (stored) return stored;
  }
}

/**
 * @param {string} origin
 * @param {number | undefined} pid
 * @param {string} video
 */
async function measure(origin, pid, video) {
  const loginUrl = `${origin}/api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword`;
  const { access_token } = await post(loginUrl, {}, DEMO_OWNER);
  const headers = { authorization: `Bearer ${access_token}` };
  // Starting up leaves garbage behind, which would make the first figure flatter the rest.
  await sleep(SETTLE_MS);

  const before = residentMegabytes(pid);
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(pid));
  }, SAMPLE_EVERY_MS);
  const startedAt = performance.now();
  const stored = await upload(origin, headers, video).finally(() => clearInterval(sampling));
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  await sleep(SETTLE_MS);

  return (
    `Stored a ${stored.kind} of ${stored.sizeBytes / MEGABYTE} MB in ${seconds} s.\n` +
    `Resident memory: ${before} MB before, ${peak} MB at peak, ${residentMegabytes(pid)} MB after.\n`
  );
}

async function main() {
  if (process.platform !== 'linux') throw new Error('This reads /proc, so it needs Linux');
  await prepareBuiltProduct([]);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-bench-'));
  const server = spawn(process.execPath, [SERVER_ENTRY, 'serve'], {
    env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: path.join(scratch, 'data'), LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: TIME_LIMIT_MS,
  });
  const ended = once(server, 'close');
  try {
    const video = path.join(scratch, 'lecture.mp4');
    writeVideo(video);
    process.stdout.write(await measure(await originPrintedBy(server.stdout), server.pid, video));
  } finally {
    server.kill();
    await ended;
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

void main();
