const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '../..');

/** @param {string[]} parts */
const fromRoot = (...parts) => path.resolve(ROOT, ...parts);

/** @param {string} file */
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

/**
 * The files at or under a path, sorted; none when it does not exist.
 * @param {string} location
 * @returns {string[]}
 */
function listFiles(location) {
  if (!fs.existsSync(location)) return [];
  if (!fs.statSync(location).isDirectory()) return [location];
  return fs
    .readdirSync(location)
    .sort()
    .flatMap((name) => listFiles(path.join(location, name)));
}

/** Progress goes to stderr, so that stdout holds only what a command answers. */
const report = (/** @type {string} */ message) => void process.stderr.write(`${message}\n`);

module.exports = { ROOT, fromRoot, listFiles, readJson, report };
