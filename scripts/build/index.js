const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT, fromRoot, listFiles, report } = require('../lib/project');
const { targets } = require('./targets');

const outputOf = (/** @type {string} */ name) => fromRoot('dist', targets[name].output);
const stampOf = (/** @type {string} */ name) => fromRoot('dist/.stamps', name);

/** A hash of the names and contents of a target's inputs. @param {string} name */
function fingerprint(name) {
  const hash = createHash('sha256');
  for (const file of targets[name].inputs.flatMap((input) => listFiles(fromRoot(input)))) {
    const content = fs.readFileSync(file);
    hash.update(`${path.relative(ROOT, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** The fingerprint of the inputs that dist/ was built from, if it was. @param {string} name */
function builtFingerprint(name) {
  const isBuilt = fs.existsSync(outputOf(name)) && fs.existsSync(stampOf(name));
  return isBuilt ? fs.readFileSync(stampOf(name), 'utf8') : undefined;
}

const isStale = (/** @type {string} */ name) => builtFingerprint(name) !== fingerprint(name);

/**
 * Builds aside and then swaps the result in, so that a running server never sees half a build and
 * a failed build leaves the last good one.
 * @param {string} name
 */
async function buildTarget(name) {
  const { build, needs = [] } = targets[name];
  await ensureBuilt(needs);
  report(`Building ${name}…`);

  // Taken first, so that a file edited during the build leaves the result stale.
  const inputs = fingerprint(name);
  const workFolder = fromRoot(`dist/.building-${name}-${process.pid}`);
  const [next, previous] = ['next', 'previous'].map((part) => path.join(workFolder, part));
  fs.mkdirSync(workFolder, { recursive: true });
  try {
    await build(next);
    if (!fs.existsSync(next)) throw new Error(`Building ${name} wrote nothing.`);
    if (fs.existsSync(outputOf(name))) fs.renameSync(outputOf(name), previous);
    fs.renameSync(next, outputOf(name));
    fs.mkdirSync(path.dirname(stampOf(name)), { recursive: true });
    fs.writeFileSync(stampOf(name), inputs);
  } finally {
    fs.rmSync(workFolder, { recursive: true, force: true });
  }
}

/** Builds those of the targets that are missing or stale. @param {string[]} names */
async function ensureBuilt(names) {
  for (const name of names) {
    if (isStale(name)) await buildTarget(name);
  }
}

module.exports = { buildTarget, builtFingerprint, ensureBuilt, fingerprint, isStale, outputOf };
