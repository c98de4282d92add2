// npm runs this before it packs the project, which it also does to install it from a git URL.
const { ensureBuilt } = require('./build/index');
const { targets } = require('./build/targets');
const { ensureDependencies } = require('./lib/dependencies');
const { runScript } = require('./lib/processes');
const { ROOT } = require('./lib/project');

const { npm_command: command = '', INIT_CWD: typedIn } = process.env;
const isInstallingCheckout = ['ci', 'install'].includes(command) && typedIn === ROOT;

runScript(async () => {
  if (isInstallingCheckout) return 0;
  await ensureDependencies();
  await ensureBuilt(Object.keys(targets));
  return 0;
});
