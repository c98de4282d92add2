// Generated learners run errands that between them make the app's writes, and the reads that need
// them. Each does so once, so no write is a repeat that the server could ignore.

const { findDemoRecords, restock } = require('../demo-records');
const { openVisits } = require('../visit');

const ROUNDS = 40;

/** In this order: some need what an earlier one left, and the last closes the account. */
const ERRANDS = [
  ...require('./studying'),
  ...require('./practising'),
  ...require('./shopping'),
  ...require('./community'),
  ...require('./careers'),
  ...require('./campaigns'),
  ...require('./account'),
];

/** @type {(schools: import('../schools').School[], timings: import('../timings').Timings) => Promise<void>} */
async function timeErrands(schools, timings) {
  const demo = await findDemoRecords(schools[0]);
  const visitors = [];
  for (const school of schools) {
    await restock(school, ROUNDS);
    visitors.push(await openVisits(school, timings));
  }

  for (let number = 1; number <= ROUNDS; number++) {
    const visits = [];
    for (const visitAs of visitors) visits.push(await visitAs(number));
    for (const errand of ERRANDS) {
      // Whoever goes second shares the machine with the jobs that the first has caused.
      for (const visit of number % 2 ? visits : visits.toReversed()) await errand(visit, demo);
    }
  }
}

module.exports = { timeErrands };
