const fs = require('node:fs');
const { runQuietly } = require('./processes');
const { fromRoot, readJson, report } = require('./project');

const OLDEST_NODE = { major: 20, minor: 19 };

function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > OLDEST_NODE.major || (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor)) {
    return;
  }
  throw new Error(
    `Wangxiao needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later; this is ${process.version}.`,
  );
}

/**
 * Whether an installation holds what a lockfile asks for. Optional packages may be absent, since
 * most of them are for other systems.
 * @typedef {Record<string, { version?: string, optional?: boolean }>} Packages
 * @param {Packages} installed
 * @param {Packages} locked
 */
function satisfiesLockfile(installed, locked) {
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    return installed[folder] ? installed[folder].version === version : Boolean(optional);
  });
}

function isInstalled() {
  // npm writes this record last, so an interrupted installation has none.
  const record = fromRoot('node_modules/.package-lock.json');
  const locked = readJson(fromRoot('package-lock.json')).packages;
  return fs.existsSync(record) && satisfiesLockfile(readJson(record).packages, locked);
}

/** Installs the lockfile's packages unless they are there already. */
async function ensureDependencies() {
  requireSupportedNode();
  if (isInstalled()) return;
  report('Installing dependencies. This takes a minute or two, once.');
  // Unlike `npm ci`, this fetches only the difference and keeps the rest of node_modules.
  const command = 'npm install --no-save --include=dev --no-audit --no-fund';
  await runQuietly('Installing dependencies', command, [], { shell: true });
}

module.exports = { ensureDependencies, satisfiesLockfile };
