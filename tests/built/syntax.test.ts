import fs from 'node:fs';
import { parse } from 'acorn';
import { outputOf } from '../../scripts/build/index';
import { listFiles } from '../../scripts/lib/project';

function syntaxFaults(file: string) {
  try {
    parse(fs.readFileSync(file, 'utf8'), { ecmaVersion: 2019 });
    return [];
  } catch (error) {
    return [`${file}: ${error}`];
  }
}

/** The renderer of first screens runs in Node, and is not served. */
const reachesPhones = (file: string) => file.endsWith('.js') && !file.includes('/h5/.server/');

// On a failure, add the offending package to MODERN_PACKAGES in config/index.ts.
test.each(['h5', 'weapp', 'tt'])('%s has no syntax that old phones cannot parse', (target) => {
  const scripts = listFiles(outputOf(target)).filter(reachesPhones);
  expect(scripts).not.toEqual([]);
  expect(scripts.flatMap(syntaxFaults)).toEqual([]);
});
