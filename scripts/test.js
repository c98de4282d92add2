// npm test [-- --full PATH… JEST-OPTION…]
const { ensureDependencies } = require('./lib/dependencies');
const { runJest } = require('./lib/jest');
const { runScript } = require('./lib/processes');

runScript(async (args) => {
  await ensureDependencies();
  const picksTests = args.some((arg) => !arg.startsWith('-'));
  const api = picksTests ? 'api' : 'together';
  const races = picksTests ? ['races', 'postgres'] : ['races'];
  // With a PostgreSQL server, the tests that touch a database run on it, and races join them.
  const projects = process.env.TEST_DATABASE_URL ? [api, ...races] : ['unit', api, 'pages'];
  const forJest = args.filter((arg) => arg !== '--full');
  return runJest(projects, forJest, { WITH_SLOW_TESTS: args.includes('--full') ? 'yes' : '' });
});
