const { logIn } = require('../client');
const { startInstance } = require('./instance');
const { startPostgres } = require('./postgres');
const { freePorts } = require('./scratch');

/** One instance with the demo school, on PostgreSQL. @param {import('./scratch').Scratch} scratch */
async function startDemoSchool(scratch) {
  const postgres = await startPostgres(scratch);
  const [port] = await freePorts(1);
  const { origin } = await startInstance(scratch, port, { DATABASE_URL: postgres.url });
  return {
    origin,
    postgres,
    logInAs: (userName) => logIn(origin, { userName, password: 'demo1234' }),
  };
}

module.exports = { startDemoSchool };
