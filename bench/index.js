// npm run bench [-- PART…]. docs/performance.md says what each part measures and needs.

const { APPS, prepareBuiltProduct } = require('../scripts/lib/built-product');
const { runScript } = require('../scripts/lib/processes');
const { print } = require('./report');

const PARTS = {
  phone: () => require('./phone').reportPhone(),
  start: () => require('./start').reportStart(),
  throughput: () => require('./throughput').reportThroughput(),
  growth: () => require('./growth').reportGrowth(),
  'exam-day': () => require('./exam-day').reportExamDay(),
  'live-room': () => require('./live-room').reportLiveRoom(),
};

runScript(async (args) => {
  const known = Object.keys(PARTS);
  const unknown = args.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". Parts: ${known.join(', ')}.`);

  await prepareBuiltProduct(APPS);
  for (const name of args.length > 0 ? args : known) {
    print(`\n== ${name}`);
    await PARTS[name]();
  }
  return 0;
});
