// npm run test:built [-- PATH… JEST-OPTION…]
const { APPS, prepareBuiltProduct } = require('./lib/built-product');
const { runJest } = require('./lib/jest');
const { runScript } = require('./lib/processes');

runScript(async (args) => {
  await prepareBuiltProduct(APPS);
  return runJest(['built', 'sweep'], args);
});
