const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '../../..');

function isEsModule(folder) {
  const manifest = path.join(ROOT, folder, 'package.json');
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).type === 'module';
}

/** The installed packages that Node can `require` but jest must first compile to CommonJS. */
function esModulePackages() {
  const { packages } = require(path.join(ROOT, 'package-lock.json'));
  const folders = Object.keys(packages).filter(isEsModule);
  return [...new Set(folders.map((folder) => folder.split('node_modules/').at(-1)))];
}

module.exports = { esModulePackages };
