const path = require('node:path');
const { classSuffix } = require('../../config/class-names');
const { ROOT, fromRoot } = require('../lib/project');

/** @type {import('esbuild').Plugin} */
const withoutBrowserParts = {
  name: 'without-browser-parts',
  setup(build) {
    // What a page loads later is no part of its first screen.
    build.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
    // The styles themselves come from the browser's build.
    build.onLoad({ filter: /\.s?css$/ }, ({ path: file }) => ({
      contents: `export default new Proxy({}, { get: (_, name) => name + '${classSuffix(file)}' })`,
    }));
  },
};

/**
 * Adds the app's first screens to an H5 build, as a script for the server to run.
 * @param {string} folder
 */
function buildFirstScreens(folder) {
  return require('esbuild').build({
    absWorkingDir: ROOT,
    entryPoints: ['src/first-screen/renderer.tsx'],
    outfile: path.join(folder, '.server/renderer.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    resolveExtensions: ['.server.ts', '.tsx', '.ts', '.js'],
    alias: { '@tarojs/taro': fromRoot('src/first-screen/taro.ts') },
    // Adapters ask which browser they are in as they load. The drawing is for any.
    define: { 'process.env.NODE_ENV': '"production"', 'navigator.userAgent': '""' },
    plugins: [withoutBrowserParts],
    charset: 'utf8',
    logLevel: 'silent',
  });
}

module.exports = { buildFirstScreens };
