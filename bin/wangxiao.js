#!/usr/bin/env node
const fs = require('node:fs');
const path = require('node:path');

const has = (/** @type {string} */ file) => fs.existsSync(path.join(__dirname, '..', file));

if (has('scripts')) {
  // A checkout first builds whatever is stale.
  require('../scripts/lib/processes').runScript(require('../scripts/lib/launch').launch);
} else if (has('dist/server/cli.js')) {
  require('../dist/server/cli.js');
} else {
  console.error('wangxiao: this package was packed before it was built. Use: npm run package');
  process.exitCode = 1;
}
