const { execFileSync } = require('node:child_process');
const { SERVER_ENTRY } = require('../../scripts/build/targets');

const OWNER = { userName: '13900000000', password: 'the-owner-password' };
const COMMON = { SECRET_KEY: 'a key for benchmarks and for nothing else', LOG_LEVEL: 'error' };

/** @typedef {import('./scratch').Scratch} Scratch */

/** @type {(scratch: Scratch, port: number, settings: object) => Promise<any>} */
async function startInstance(scratch, port, settings) {
  const env = {
    ...COMMON,
    PORT: String(port),
    DATA_DIR: scratch.path(`data-${port}`),
    ...settings,
  };
  // BENCH_NODE_FLAGS is for a profiler.
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const server = scratch.start(process.execPath, [...flags, SERVER_ENTRY, 'serve'], { env });
  await server.until(() => server.log().includes('is serving'));
  return { ...server, origin: `http://127.0.0.1:${port}` };
}

/** @type {(scratch: Scratch, settings: object) => void} */
function createSchool(scratch, settings) {
  const details = ['bench', '--name', '测试学校', '--admin-phone', OWNER.userName];
  const env = {
    ...COMMON,
    DATA_DIR: scratch.path('data'),
    ADMIN_PASSWORD: OWNER.password,
    ...settings,
  };
  execFileSync(process.execPath, [SERVER_ENTRY, 'school', 'create', ...details], { env });
}

module.exports = { createSchool, OWNER, startInstance };
