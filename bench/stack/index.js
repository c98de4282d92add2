const { logIn } = require('../client');
const { createSchool, OWNER, startInstance } = require('./instance');
const { startNginx } = require('./nginx');
const { startPostgres } = require('./postgres');
const { freePorts } = require('./scratch');
const { startSeaweed } = require('./seaweed');

/**
 * An empty school on two instances behind nginx, with PostgreSQL and an S3 store.
 * @param {import('./scratch').Scratch} scratch
 */
async function startStack(scratch) {
  const [postgres, storage] = await Promise.all([startPostgres(scratch), startSeaweed(scratch)]);
  const settings = { DATABASE_URL: postgres.url, TRUST_PROXY: '127.0.0.1', ...storage };
  createSchool(scratch, settings);
  const ports = await freePorts(2);
  const instances = await Promise.all(ports.map((port) => startInstance(scratch, port, settings)));
  const nginx = await startNginx(scratch, ports);
  return {
    postgres,
    instances,
    nginx,
    origin: nginx.origin,
    asOwner: await logIn(nginx.origin, OWNER),
    reviveFirst: async () => void (instances[0] = await startInstance(scratch, ports[0], settings)),
    pids: () => ({
      'first instance': instances[0].pid,
      'second instance': instances[1].pid,
      PostgreSQL: postgres.pid(),
      nginx: nginx.pid,
    }),
  };
}

/** @typedef {Awaited<ReturnType<typeof startStack>>} Stack */

module.exports = { startStack };
