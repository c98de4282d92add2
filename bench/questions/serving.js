// How long other requests take while the real server imports a file.

const { randomUUID } = require('node:crypto');
const { setTimeout: sleep } = require('node:timers/promises');
const { percentile } = require('../report');
const { post, withServer } = require('../server');

const PAUSE_MS = 20;
const POLL_MS = 250;
const IDLE_MS = 3000;

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function call(url, request) {
  const response = await fetch(url, request);
  const { msg, data } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${msg}`);
  return data;
}

/**
 * Sends one request after another until the work is done.
 * @param {string} label
 * @param {() => Promise<unknown>} request
 * @param {() => Promise<unknown>} work
 */
async function latencyDuring(label, request, work) {
  /** @type {number[]} */
  const times = [];
  const state = { isWorking: true };
  async function probe() {
    while (state.isWorking) {
      const sentAt = performance.now();
      await request();
      times.push(performance.now() - sentAt);
      await sleep(PAUSE_MS);
    }
  }
  const startedAt = performance.now();
  await Promise.all([probe(), work().finally(() => (state.isWorking = false))]);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);

  const at = (/** @type {number} */ share) => Math.round(percentile(times, share));
  return `${label} (${seconds} s, ${times.length} requests): median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms`;
}

/** @param {Uint8Array} xlsx */
const measureServing = (xlsx) =>
  withServer(async ({ origin, headers }) => {
    const { subjects } = await call(`${origin}/api/admin/subjects`, { headers });
    const bank = await post(`${origin}/api/admin/banks`, headers, {
      name: '基准测试',
      subjectId: subjects[0].id,
      isOpen: false,
    });
    const importUrl = `${origin}/api/admin/question-imports/${randomUUID()}`;
    const otherRequest = () => call(`${origin}/api/admin/question-imports`, { headers });

    /** @param {string} wanted */
    async function reach(wanted) {
      for (;;) {
        const { state, failure } = await call(importUrl, { headers });
        if (state === wanted) return;
        if (failure) throw new Error(failure);
        await sleep(POLL_MS);
      }
    }
    async function read() {
      await call(`${importUrl}?bankId=${bank.id}&fileName=questions.xlsx`, {
        method: 'PUT',
        headers: { ...headers, 'content-type': 'application/octet-stream' },
        body: Buffer.from(xlsx),
      });
      await reach('review');
    }
    const save = () => post(`${importUrl}/save`, headers).then(() => reach('saved'));

    return [
      await latencyDuring('Idle', otherRequest, () => sleep(IDLE_MS)),
      await latencyDuring('Reading', otherRequest, read),
      await latencyDuring('Saving', otherRequest, save),
    ];
  });

module.exports = { measureServing };
