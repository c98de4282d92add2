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
 * @typedef {Record<string, { version?: string, optional?: boolean, devOptional?: boolean, dev?: boolean }>} Packages
 * @param {Packages} installed
 * @param {Packages} locked
 * @param {{ needsTools: boolean }} options Without tools, development packages may be absent too.
 */
function satisfiesLockfile(installed, locked, { needsTools }) {
  return Object.entries(locked).every(([folder, { version, optional, devOptional, dev }]) => {
    if (folder === '') return true;
    if (installed[folder]) return installed[folder].version === version;
    return Boolean(optional || (!needsTools && (dev || devOptional)));
  });
}

/** Installs the lockfile's packages unless they are there already. */
async function ensureDependencies({ needsTools = true } = {}) {
  requireSupportedNode();
  // npm writes this record last, so an interrupted installation has none.
  const record = fromRoot('node_modules/.package-lock.json');
  const installed = fs.existsSync(record) ? readJson(record).packages : undefined;
  const locked = readJson(fromRoot('package-lock.json')).packages;
  if (installed && satisfiesLockfile(installed, locked, { needsTools })) return;

  report('Installing dependencies…');
  // `npm ci` starts from nothing; `npm install` fetches only what differs.
  const install = installed ? 'npm install --no-save' : 'npm ci';
  const command = `${install} --include=dev --no-audit --no-fund --loglevel=error`;
  await runQuietly('Installing dependencies', command, [], { shell: true });
}

module.exports = { ensureDependencies, satisfiesLockfile };
