// npm run sweep [-- AREA-OR-ROUTE-PART… --target h5|weapp|tt|console]
const { parseArgs } = require('node:util');
const { APPS, prepareBuiltProduct } = require('./lib/built-product');
const { runJest } = require('./lib/jest');
const { runScript } = require('./lib/processes');

runScript(async (args) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { target: { type: 'string', multiple: true } },
  });
  const apps = values.target ?? APPS;
  const unknown = apps.find((app) => !APPS.includes(app));
  if (unknown) throw new Error(`There is no target "${unknown}". Targets: ${APPS.join(', ')}.`);

  await prepareBuiltProduct(apps);
  const files = apps.map((app) => `tests/sweep/${app}.test.ts`);
  return runJest(['sweep'], files, { SWEEP_ONLY: positionals.join(' ') });
});
