// node scripts/store-release.js: stores this version's demo school in tests/releases.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { version } = require('../package.json');
const { SERVER_ENTRY } = require('./build/targets');
const { runScript } = require('./lib/processes');
const { fromRoot, readJson } = require('./lib/project');

/** Larger files would swell the repository, and show nothing more about the format. */
const LARGEST_FILE_BYTES = 9000;

/** @param {string} folder */
function dropLargeFiles(folder) {
  const manifest = readJson(path.join(folder, 'manifest.json'));
  const pathOf = (/** @type {string} */ key) => path.join(folder, 'files', key);
  const large = manifest.files.filter((key) => fs.statSync(pathOf(key)).size > LARGEST_FILE_BYTES);
  for (const key of large) fs.rmSync(pathOf(key));
  const files = manifest.files.filter((key) => !large.includes(key));
  fs.writeFileSync(
    path.join(folder, 'manifest.json'),
    JSON.stringify({ ...manifest, files, missingFiles: large }),
  );
}

runScript(async () => {
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-release-'));
  const env = { DATA_DIR, PORT: '0', SECRET_KEY: 'the public key of a stored demo school' };
  const folder = fromRoot('tests/releases', version);
  const server = spawn(process.execPath, [SERVER_ENTRY, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await once(server.stdout, 'data');
    execFileSync(process.execPath, [SERVER_ENTRY, 'backup', '--out', folder], {
      env,
      stdio: 'inherit',
    });
    dropLargeFiles(folder);
  } finally {
    server.kill();
    await once(server, 'close');
    fs.rmSync(DATA_DIR, { recursive: true });
  }
  return 0;
});
