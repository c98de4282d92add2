const fs = require('node:fs');
const path = require('node:path');
const { listFiles, readJson } = require('../lib/project');

/** @typedef {{ label: string, bytes: number, limitBytes: number }} Size */

const LIMITS = { home: 130_000, page: 40_000, package: 1_000_000, preloads: 2_000_000 };

const bytesOf = (/** @type {string[]} */ files) =>
  files.reduce((total, file) => total + fs.statSync(file).size, 0);

/** @type {(kind: string, limitBytes: number, sizes: [string, number][]) => Size} */
function largest(kind, limitBytes, sizes) {
  const [[name, bytes]] = sizes.toSorted((first, second) => second[1] - first[1]);
  return { label: `largest ${kind} (${name})`, bytes, limitBytes };
}

/**
 * The Brotli bytes of scripts and styles in the entry, which holds home, and in each other page.
 * @param {string} folder An H5 build.
 */
function measurePages(folder) {
  /** @type {import('../../contract/first-screen').PageFiles} */
  const { entry, pages } = readJson(path.join(folder, 'pages.json'));
  const onWire = (/** @type {string[]} */ files) =>
    bytesOf(files.map((file) => path.join(folder, `${file}.br`)));

  /** @type {[string, number][]} */
  const added = Object.entries(pages).map(([page, files]) => [page, onWire(files)]);
  return { home: onWire(entry), added };
}

/** @type {(folder: string) => Size[]} */
function measureH5(folder) {
  const { home, added } = measurePages(folder);
  return [
    { label: 'home, JS and CSS in Brotli', bytes: home, limitBytes: LIMITS.home },
    largest('further page', LIMITS.page, added),
  ];
}

/** @type {(folder: string) => Size[]} */
function measureMiniProgram(folder) {
  const { subPackages, preloadRule } = readJson(path.join(folder, 'app.json'));
  const weigh = (/** @type {string[]} */ roots) =>
    bytesOf(roots.flatMap((root) => listFiles(path.join(folder, root))));
  const roots = subPackages.map(({ root }) => root);
  // Every page with a rule is in the main package, whose pages share one allowance.
  const preloaded = [...new Set(Object.values(preloadRule).flatMap(({ packages }) => packages))];
  return [
    { label: 'main package', bytes: weigh(['.']) - weigh(roots), limitBytes: LIMITS.package },
    largest(
      'subpackage',
      LIMITS.package,
      roots.map((root) => [root, weigh([root])]),
    ),
    { label: 'all preloads', bytes: weigh(preloaded), limitBytes: LIMITS.preloads },
  ];
}

module.exports = { LIMITS, measureH5, measureMiniProgram };
