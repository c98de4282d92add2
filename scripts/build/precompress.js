const fs = require('node:fs/promises');
const { promisify } = require('node:util');
const zlib = require('node:zlib');
const { listFiles } = require('../lib/project');

const TEXT_FILE = /\.(css|html|js|json|svg)$/;
const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

/**
 * Writes `.br` and `.gz` beside each text file, which the server sends instead of compressing.
 * @param {string} folder
 * @param {{ isQuick?: boolean }} [options] Quick gives up about a tenth in size for most of the time.
 */
async function precompress(folder, { isQuick = false } = {}) {
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: isQuick ? 5 : 11 };
  const files = listFiles(folder).filter((file) => TEXT_FILE.test(file));
  await Promise.all(
    files.map(async (file) => {
      const content = await fs.readFile(file);
      await fs.writeFile(`${file}.br`, await brotli(content, { params }));
      await fs.writeFile(`${file}.gz`, await gzip(content, { level: 9 }));
    }),
  );
}

module.exports = { precompress };
