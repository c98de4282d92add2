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
