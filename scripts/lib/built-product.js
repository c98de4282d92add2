const fs = require('node:fs');
const { ensureBuilt, isStale, outputOf } = require('../build/index');
const { ensureDependencies } = require('./dependencies');
const { report } = require('./project');

/**
 * Readies dist/ for the tests that drive it. The server takes a second to build, so it is kept
 * current; an app takes a minute, so a stale one is only pointed out.
 * @param {string[]} apps
 */
async function prepareBuiltProduct(apps) {
  await ensureDependencies();
  await ensureBuilt(['server']);
  for (const app of apps.filter(isStale)) {
    const state = fs.existsSync(outputOf(app)) ? 'older than its source' : 'missing';
    report(`dist/${app} is ${state}: npm run build -- ${app}`);
  }
}

const APPS = ['h5', 'weapp', 'tt', 'console'];

module.exports = { APPS, prepareBuiltProduct };
