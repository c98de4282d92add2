// npm run -s cli -- COMMAND…, and npm start
const { launch } = require('./lib/launch');
const { runScript } = require('./lib/processes');

// npm moves to the package's folder, but relative paths were typed where the caller stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

runScript(launch);
