// npm run test:built [-- --with-axe PATH… JEST-OPTION…]
const { APPS, prepareBuiltProduct } = require('./lib/built-product');
const { runJest } = require('./lib/jest');
const { runScript } = require('./lib/processes');

runScript(async (args) => {
  await prepareBuiltProduct(APPS);
  // Several instances need a PostgreSQL server: the embedded database takes one process.
  const onPostgres = process.env.TEST_DATABASE_URL ? ['instances'] : [];
  const forJest = args.filter((arg) => arg !== '--with-axe');
  const settings = forJest.length < args.length ? { WITH_AXE: '1' } : {};
  return runJest(['built', ...onPostgres, 'sweep'], forJest, settings);
});
