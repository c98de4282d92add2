const { call } = require('./client');
const { growSchool } = require('./generated-school');
const { percentile, print, verdict } = require('./report');
const { findSample, listReads, listTourIds } = require('./samples');
const { startDemoSchool } = require('./stack/demo');
const { withScratch } = require('./stack/scratch');

const REPEATS = 25;
/** A slow call is repeated only for this long. */
const PATIENCE_MS = 2000;

const hasContent = (data) => data !== null && data.total !== 0 && data.length !== 0;

async function findLearnerSamples(origin, token) {
  const choices = { tokens: [token], ids: await listTourIds(origin) };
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
  print(
    `${samples.length} of the ${reads.length} reads of the app have a sample that the demo learner may make`,
  );
  return samples;
}

async function timeEach(origin, samples) {
  const p95s = [];
  for (const sample of samples) {
    await call(origin, sample.name, sample);
    const times = [];
    for (
      const since = performance.now();
      times.length < REPEATS && performance.now() - since < PATIENCE_MS;
    ) {
      const sentAt = performance.now();
      await call(origin, sample.name, sample);
      times.push(performance.now() - sentAt);
    }
    p95s.push(percentile(times, 0.95));
  }
  return p95s;
}

async function reportGrowth() {
  await withScratch(async (scratch) => {
    const { origin, postgres, logInAs } = await startDemoSchool(scratch);
    const samples = await findLearnerSamples(origin, (await logInAs('13800000001')).token);
    print(await growSchool(postgres, 1, 10_000));
    const before = await timeEach(origin, samples);
    print(await growSchool(postgres, 10_001, 100_000));
    const after = await timeEach(origin, samples);

    const slowed = [...samples.keys()].filter(
      (at) => after[at] > Math.max(1.5 * before[at], before[at] + 5),
    );
    for (const at of slowed)
      print(`  ${samples[at].path}: ${before[at].toFixed(1)} → ${after[at].toFixed(1)} ms`);
    verdict(
      slowed.length === 0,
      `reads whose p95 is within 1.5× or 5 ms: ${samples.length - slowed.length} of ${samples.length}`,
    );
  });
}

module.exports = { reportGrowth };
