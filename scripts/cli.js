// npm run -s cli -- COMMAND…, and npm start
const { launch } = require('./lib/launch');
const { runScript } = require('./lib/processes');

const PARENT_CHECK_MS = 200;

// npm moves to the package's folder, but relative paths were typed where the caller stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// npm signals the shell that it started us with, and Debian's shell dies without passing that on.
// Left running, a server would keep its port and its data folder.
const parent = process.ppid;
const parentCheck = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(parentCheck);
  process.kill(process.pid, 'SIGTERM');
}, PARENT_CHECK_MS).unref();

runScript(launch);
