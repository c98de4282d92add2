const { median, verdict } = require('./report');
const { startBareServer } = require('./stack/bare');
const { startInstance } = require('./stack/instance');
const { freePorts, withScratch } = require('./stack/scratch');

const ROUNDS = 5;

/** @param {() => Promise<{ end(): Promise<void> }>} start */
async function timeStart(start) {
  const since = performance.now();
  const server = await start();
  const ms = performance.now() - since;
  await server.end();
  return ms;
}

async function reportStart() {
  await withScratch(async (scratch) => {
    const [port] = await freePorts(1);
    const ours = () => startInstance(scratch, port, { DATA_DIR: scratch.path('data') });
    const bare = () => startBareServer(scratch, { EMBEDDED: scratch.path('data/database') });
    // The first start makes the demo school, and the second recovers from its being killed.
    await timeStart(ours);
    await timeStart(ours);

    const [ourTimes, bareTimes] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ourTimes.push(await timeStart(ours));
      bareTimes.push(await timeStart(bare));
    }
    const [ourMs, bareMs] = [median(ourTimes), median(bareTimes)];
    verdict(
      ourMs <= 3 * bareMs,
      `start to ready: ${ourMs.toFixed(0)} ms, ${(ourMs / bareMs).toFixed(2)}× the bare ${bareMs.toFixed(0)} ms (3×)`,
    );
  });
}

module.exports = { reportStart };
