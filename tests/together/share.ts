import fs from 'node:fs';
import path from 'node:path';
import { reuseEmptyClients } from '@tests/support/api/embedded-clients';
import { postgresUrl } from '@tests/support/api/template';

const TESTS = path.resolve(__dirname, '..');
const SHARE_COUNT = 2;

/** Each takes about a quarter of a minute. No file about money belongs here, however slow. */
const SLOW_FILES = [
  'competitions',
  'course-import',
  'files',
  'hub',
  'identities-app',
  'question-import',
  'question-totals',
  'regrading',
];

const needsDemo = (file: string) =>
  /withDemo|demoSchool/.test(fs.readFileSync(path.join(TESTS, file), 'utf8'));

const isSlow = (file: string) =>
  needsDemo(file) || SLOW_FILES.some((name) => file === `api/${name}.test.ts`);

/** On PGlite, files that need the demo school stay together, so that it is seeded once. */
const shareOf = (file: string, index: number) =>
  needsDemo(file) && !postgresUrl ? 0 : index % SHARE_COUNT;

/**
 * Runs a share of a folder as one suite. Jest would load the server afresh for each file, and never
 * get it warm, which more than doubles their time. Each file still starts with an empty database.
 */
export function runShare(folder: 'api' | 'postgres', share: number) {
  const files = fs
    .readdirSync(path.join(TESTS, folder))
    .map((name) => `${folder}/${name}`)
    .filter((file) => process.env.WITH_SLOW_TESTS || !isSlow(file))
    .filter((file, index) => shareOf(file, index) === share);
  reuseEmptyClients();
  describe.each(files)('tests/%s', (file) => void jest.requireActual(path.join(TESTS, file)));
}
