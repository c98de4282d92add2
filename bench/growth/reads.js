const { call, logIn } = require('../client');
const { findSample, listReads, listTourIds } = require('../samples');

/** No read has a lower rate limit. */
const BATCH = 20;
const BATCHES = 2;
/** The p95 of a few calls is nearly their slowest, so a read that misses is timed this often more. */
const FURTHER_BATCHES = 8;

const hasContent = (data) => data !== null && data.total !== 0 && data.length !== 0;

const tokenOfLearner = async ({ origin }) =>
  (await logIn(origin, { userName: '13800000001', password: 'demo1234' })).token;

/** @param {import('./schools').School} school */
async function findLearnerSamples(school) {
  const { origin } = school;
  const choices = { tokens: [await tokenOfLearner(school)], ids: await listTourIds(origin) };
  const reads = (await listReads(origin)).filter(
    ({ path }) => !/^\/api\/(admin|demo)\//.test(path),
  );
  const samples = [];
  for (const read of reads) {
    const sample =
      (await findSample(origin, read, choices, hasContent)) ??
      (await findSample(origin, read, choices, () => true));
    if (sample) samples.push(sample);
  }
  return samples;
}

/** @type {(schools: import('./schools').School[], timings: import('./timings').Timings) => Promise<void>} */
async function timeReads(schools, timings) {
  const samples = await findLearnerSamples(schools[0]);
  const tokens = await Promise.all(schools.map(tokenOfLearner));
  for (const sample of samples) {
    const name = `GET ${sample.path}`;
    const send = ({ origin, side }) =>
      call(origin, sample.name, { ...sample, token: tokens[side] });
    async function timeBatches(count) {
      for (let batch = 0; batch < count; batch++) {
        for (const school of schools) await school.query('delete from rate_counters');
        for (let repeat = 0; repeat < BATCH; repeat++) {
          for (const school of schools) await timings.time(name, school, () => send(school));
        }
      }
    }
    for (const school of schools) await send(school);
    await timeBatches(BATCHES);
    if (timings.hasSlowed(name)) await timeBatches(FURTHER_BATCHES);
  }
}

module.exports = { timeReads };
