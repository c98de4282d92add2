const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const { listFiles, readJson } = require('../lib/project');

/** A visit to /wxw/ passes through the startup page on its way home. */
const PAGES_TO_HOME = ['pages/startup/startup', 'pages/index/index'];
const SCRIPT_OR_STYLE = /\.(js|css)$/;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, n) => total + n, 0);

/**
 * The ids of the chunks that a page's route loads. Taro compiles each route to
 * `{path: "…", load: () => Promise.all([r.e(1), r.e(2)]).then(…)}`.
 * @param {string} entryCode
 * @param {string} page
 */
function chunksOfPage(entryCode, page) {
  const loader = new RegExp(`"?path"?:"${page}","?load"?:(.*?)\\.then\\(`).exec(entryCode)?.[1];
  if (!loader) throw new Error(`The H5 build has no route for ${page}, so it cannot be measured.`);
  return [...loader.matchAll(/\.e\((\w+)\)/g)].map(([, id]) => String(Number(id)));
}

/**
 * The gzipped bytes of the scripts and styles that a first visit loads in order to show home.
 * @param {string} folder An H5 build.
 */
function measureHome(folder) {
  const html = fs.readFileSync(path.join(folder, 'index.html'), 'utf8');
  const files = listFiles(folder).filter((file) => SCRIPT_OR_STYLE.test(file));
  const entryFiles = files.filter((file) => html.includes(`/${path.basename(file)}`));
  const entryCode = entryFiles.map((file) => fs.readFileSync(file, 'utf8')).join('\n');

  const chunkIds = PAGES_TO_HOME.flatMap((page) => chunksOfPage(entryCode, page));
  const pageFiles = chunkIds.flatMap((id) => {
    const chunkFiles = files.filter((file) => path.basename(file).startsWith(`${id}.`));
    if (chunkFiles.length === 0) throw new Error(`No file in the H5 build holds chunk ${id}.`);
    return chunkFiles;
  });

  const loaded = [...new Set([...entryFiles, ...pageFiles])];
  return sum(loaded.map((file) => gzipSync(fs.readFileSync(file)).length));
}

/**
 * The bytes of everything outside the subpackages.
 * @param {string} folder A mini-program build.
 */
function measureMainPackage(folder) {
  const { subPackages = [] } = readJson(path.join(folder, 'app.json'));
  const roots = subPackages.map(({ root }) => path.join(folder, root, path.sep));
  const files = listFiles(folder).filter((file) => !roots.some((root) => file.startsWith(root)));
  return sum(files.map((file) => fs.statSync(file).size));
}

module.exports = { measureHome, measureMainPackage };
