const { percentile, print, verdict } = require('../report');
const { withScratch } = require('../stack/scratch');
const { timeErrands } = require('./errands');
const { listOperations } = require('./operations');
const { timeReads } = require('./reads');
const { startBothSchools } = require('./schools');
const { Timings } = require('./timings');

/** @param {Timings} timings */
function report(timings) {
  const names = timings.names();
  const slowed = names.filter((name) => timings.hasSlowed(name));
  for (const name of slowed) {
    const [p95s, medians] = [0.95, 0.5].map((share) =>
      timings
        .of(name)
        .map((times) => percentile(times, share).toFixed(1))
        .join(' → '),
    );
    print(`  ${name}: p95 ${p95s} ms, median ${medians} ms`);
  }
  verdict(
    slowed.length === 0,
    `calls whose p95 is within 1.5× or 5 ms: ${names.length - slowed.length} of ${names.length}`,
  );
}

async function reportGrowth() {
  await withScratch(async (scratch) => {
    const schools = await startBothSchools(scratch);
    const timings = new Timings();
    await timeReads(schools, timings);
    await timeErrands(schools, timings);

    const names = (await listOperations(schools[0].origin)).map(({ name }) => name);
    const untimed = names.filter((name) => !timings.names().includes(name));
    print(`${untimed.length} of the app's ${names.length} calls are not timed:`);
    for (const name of untimed) print(`  ${name}`);
    report(timings);
  });
}

module.exports = { reportGrowth };
