const { ensureBuilt, isStale } = require('../build/index');
const { SERVER_ENTRY, targets } = require('../build/targets');
const { ensureDependencies } = require('./dependencies');
const { fromRoot } = require('./project');

/** The targets that a command uses. @param {string[]} args */
function neededBy([command, ...options]) {
  if (command === 'serve') return Object.keys(targets).filter((name) => targets[name].isServed);
  const isNamed = (/** @type {string} */ name) =>
    options.some((option) => option.split('=').at(-1) === name);
  return ['server', ...(command === 'miniprogram' ? ['weapp', 'tt'].filter(isNamed) : [])];
}

/**
 * Installs and builds what a `wangxiao` command needs, then runs it in this very process, so that
 * it gets the signals and decides the exit code.
 * @param {string[]} args
 */
async function launch(args) {
  const stale = neededBy(args).filter(isStale);
  await ensureDependencies({ needsTools: stale.length > 0 });
  await ensureBuilt(stale);

  // Wherever a command is typed, it means this installation's schools.
  process.env.DATA_DIR ||= fromRoot('data');
  process.argv = [process.execPath, SERVER_ENTRY, ...args];
  require(SERVER_ENTRY);
}

module.exports = { launch };
