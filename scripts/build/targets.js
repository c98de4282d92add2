const fs = require('node:fs');
const path = require('node:path');
const { dependencies } = require('../../package.json');
const { runQuietly } = require('../lib/processes');
const { ROOT, fromRoot } = require('../lib/project');
const { buildConsole } = require('./console');
const { buildFirstScreens } = require('./first-screen');
const { precompress } = require('./precompress');
const { measureH5, measureMiniProgram } = require('./sizes');

/**
 * @typedef {object} Target
 * @property {string} output Its file or folder in dist/.
 * @property {string[]} inputs The files and folders that it is built from.
 * @property {string[]} [needs] Targets to bring up to date first.
 * @property {(destination: string) => Promise<unknown>} build
 * @property {(output: string) => import('./sizes').Size[]} [measure] Its sizes, each with its budget.
 * @property {boolean} [isServed] The server needs it in order to serve.
 */

const SHARED_INPUTS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'scripts/build',
  'contract',
];
const SERVER_INPUTS = [...SHARED_INPUTS, 'server'];
const APP_INPUTS = [...SHARED_INPUTS, 'babel.config.js', 'config', 'src'];
/** These come as hundreds of small files, which take longer to find than to run. */
const BUNDLED = ['drizzle-orm', 'jose', 'uuid', 'zod'];
const SERVER_ENTRY = fromRoot('dist/server/cli.js');

/** @type {(platform: string, destination: string) => Promise<unknown>} */
function buildWithTaro(platform, destination) {
  const taro = fromRoot('node_modules/@tarojs/cli/bin/taro');
  return runQuietly(
    `Building ${platform}`,
    process.execPath,
    [taro, 'build', '--type', platform, '--no-check', '--disable-global-config'],
    {
      env: {
        ...process.env,
        NODE_ENV: 'production',
        BUILD_OUTPUT_DIR: path.relative(ROOT, destination),
      },
    },
  );
}

/** @type {(platform: string, projectFile: string) => Target} */
const miniProgram = (platform, projectFile) => ({
  output: platform,
  inputs: [...APP_INPUTS, projectFile],
  build: (destination) => buildWithTaro(platform, destination),
  measure: measureMiniProgram,
});

/** @type {Record<string, Target>} */
const targets = {
  server: {
    output: 'server',
    inputs: SERVER_INPUTS,
    isServed: true,
    build: (destination) =>
      require('esbuild').build({
        absWorkingDir: ROOT,
        entryPoints: {
          cli: 'server/cli/main.ts',
          'question-worker': 'server/modules/question-import/worker.ts',
        },
        outdir: destination,
        bundle: true,
        platform: 'node',
        target: 'node20',
        format: 'cjs',
        external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
        charset: 'utf8',
        logLevel: 'silent',
      }),
  },
  openapi: {
    output: 'openapi.json',
    inputs: SERVER_INPUTS,
    needs: ['server'],
    async build(destination) {
      const args = [SERVER_ENTRY, 'openapi'];
      const { stdout } = await runQuietly('Describing the API', process.execPath, args);
      fs.writeFileSync(destination, stdout);
    },
  },
  h5: {
    output: 'h5',
    inputs: APP_INPUTS,
    isServed: true,
    async build(destination) {
      await buildWithTaro('h5', destination);
      await precompress(destination);
      await buildFirstScreens(destination);
    },
    measure: measureH5,
  },
  console: {
    output: 'console',
    inputs: [...SHARED_INPUTS, 'console'],
    isServed: true,
    async build(destination) {
      await buildConsole(destination);
      await precompress(destination, { isQuick: true });
    },
  },
  weapp: miniProgram('weapp', 'project.config.json'),
  tt: miniProgram('tt', 'project.tt.json'),
};

module.exports = { SERVER_ENTRY, targets };
