const { ensureBuilt, isStale } = require('../build/index');
const { SERVER_ENTRY, targets } = require('../build/targets');
const { ensureDependencies } = require('./dependencies');
const { fromRoot } = require('./project');

/**
 * Installs and builds what a `wangxiao` command needs, then runs it in this very process, so that
 * it gets the signals and decides the exit code.
 * @param {string[]} args
 */
async function launch(args) {
  const served = Object.keys(targets).filter((name) => targets[name].isServed);
  const stale = (args[0] === 'serve' ? served : ['server']).filter(isStale);
  await ensureDependencies({ needsTools: stale.length > 0 });
  await ensureBuilt(stale);

  // Wherever a command is typed, it means this installation's schools.
  process.env.DATA_DIR ||= fromRoot('data');
  process.argv = [process.execPath, SERVER_ENTRY, ...args];
  require(SERVER_ENTRY);
}

module.exports = { launch };
