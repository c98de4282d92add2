const fs = require('node:fs');
const { fromRoot } = require('../scripts/lib/project');

const read = (/** @type {string} */ name) =>
  fs.readFileSync(fromRoot(`server/modules/files/demo-assets/${name}`));

module.exports = {
  PDF: read('handout-accounting-entries.pdf'),
  PICTURE: read('cover-accounting-practice.jpg'),
};
