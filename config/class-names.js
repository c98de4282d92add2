const { createHash } = require('node:crypto');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '..');

/**
 * The suffix of a CSS module's classes. One for the whole file compresses far better than one for
 * each class, and lets the server name them without compiling any styles.
 * @param {string} file
 */
function classSuffix(file) {
  const name = path.relative(ROOT, file).replaceAll(path.sep, '/');
  return `_${createHash('sha256').update(name).digest('base64url').slice(0, 5)}`;
}

module.exports = { classSuffix };
