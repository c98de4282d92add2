const { freePorts } = require('./scratch');

/** @type {(scratch: import('./scratch').Scratch, settings: object) => Promise<any>} */
async function startBareServer(scratch, settings) {
  const [port] = await freePorts(1);
  const env = { PORT: String(port), ...settings };
  const server = scratch.start(process.execPath, [require.resolve('../bare-server')], { env });
  await server.until(() => server.log().includes('is serving'));
  return { ...server, origin: `http://127.0.0.1:${port}` };
}

module.exports = { startBareServer };
