const fs = require('node:fs');
const path = require('node:path');
const { ROOT, fromRoot } = require('../lib/project');

const ENTRY = 'console/main.tsx';

/**
 * Bundles the staff console, with one chunk for each lazily imported page.
 * @param {string} destination
 */
async function buildConsole(destination) {
  const { metafile } = await require('esbuild').build({
    absWorkingDir: ROOT,
    entryPoints: [ENTRY],
    outdir: destination,
    entryNames: '[name].[hash]',
    chunkNames: 'chunks/[name].[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: 'esm',
    target: ['chrome103', 'safari16', 'firefox115'],
    define: { 'process.env.NODE_ENV': '"production"' },
    charset: 'utf8',
    logLevel: 'silent',
  });

  const [script, { cssBundle }] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === ENTRY,
  );
  // The entry's style sheet holds the lazy pages' styles too.
  const tags = [
    `<link rel="stylesheet" href="/console/${path.basename(cssBundle)}" />`,
    `<script type="module" src="/console/${path.basename(script)}"></script>`,
  ];
  const template = fs.readFileSync(fromRoot('console/index.html'), 'utf8');
  fs.writeFileSync(
    path.join(destination, 'index.html'),
    template.replace('<!-- assets -->', tags.join('')),
  );
}

module.exports = { buildConsole };
