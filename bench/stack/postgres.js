const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { Client } = require('pg');
const { freePorts } = require('./scratch');

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Durability is left at its defaults: `fsync` and `synchronous_commit` are on. */
const SETTINGS = ['shared_buffers=1GB', 'max_wal_size=4GB', 'random_page_cost=1.1'];

/** Debian keeps the server's programs off PATH. @param {string} name */
function program(name) {
  const version = fs.existsSync(DEBIAN_FOLDER) && fs.readdirSync(DEBIAN_FOLDER).sort().at(-1);
  return version ? path.join(DEBIAN_FOLDER, version, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A cluster of its own, with a database whose owner is no superuser. @param {import('./scratch').Scratch} scratch */
async function startPostgres(scratch) {
  const [port] = await freePorts(1);
  const folder = scratch.path('postgres');
  const user = owner();
  fs.mkdirSync(folder);
  if (user) fs.chownSync(folder, user.uid, user.gid);
  const setUp = [
    '-D',
    folder,
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  ];
  execFileSync(program('initdb'), setUp, { ...user, cwd: folder });

  /** As the superuser. @type {(text: string, values?: unknown[], database?: string) => Promise<any[]>} */
  async function query(text, values, database = 'wangxiao') {
    const client = new Client({ host: '127.0.0.1', port, user: 'postgres', database });
    await client.connect();
    const results = await client.query(text, values).finally(() => client.end());
    return [results].flat().at(-1).rows;
  }

  async function launch() {
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', folder];
    const tuning = SETTINGS.flatMap((setting) => ['-c', setting]);
    const started = scratch.start(program('postgres'), [...args, ...tuning], {
      ...user,
      killSignal: 'SIGQUIT',
    });
    await started.until(() => query('select 1', [], 'postgres'));
    return started;
  }

  let server = await launch();
  await query('create role wangxiao login createrole', [], 'postgres');
  await query('create database wangxiao owner wangxiao', [], 'postgres');
  const urlOf = (/** @type {string} */ name) => `postgres://wangxiao@127.0.0.1:${port}/${name}`;
  return {
    url: urlOf('wangxiao'),
    urlOf,
    query,
    pid: () => server.pid,
    /** Stops it at once, with no checkpoint, so that it has to recover from its log. */
    async crashAndRestart() {
      await server.end();
      server = await launch();
    },
  };
}

module.exports = { startPostgres };
