import fs from 'node:fs';
import path from 'node:path';
import { fingerprint } from '../../../scripts/build/index';
import { fromRoot } from '../../../scripts/lib/project';

const CACHE = fromRoot('.cache/test-demo');
const KEPT_FOR_MS = 60 * 60_000;

function removeOutdated() {
  for (const name of fs.readdirSync(CACHE)) {
    const folder = path.join(CACHE, name);
    const madeAt = fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - madeAt > KEPT_FOR_MS) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Seeding the demo on PGlite takes many seconds, so the first file to need it saves the result. */
export function demoSnapshot() {
  const folder = path.join(CACHE, fingerprint('server').slice(0, 16));
  return {
    exists: fs.existsSync(folder),
    dumpFile: path.join(folder, 'database.tar'),
    copyFilesTo: (dataDir) => fs.cpSync(path.join(folder, 'data'), dataDir, { recursive: true }),

    async save(dump: Blob, dataDir: string) {
      fs.mkdirSync(CACHE, { recursive: true });
      removeOutdated();
      const draft = fs.mkdtempSync(path.join(CACHE, 'draft-'));
      fs.writeFileSync(path.join(draft, 'database.tar'), Buffer.from(await dump.arrayBuffer()));
      fs.cpSync(dataDir, path.join(draft, 'data'), { recursive: true });
      // Another worker may have saved the same snapshot meanwhile.
      if (fs.existsSync(folder)) fs.rmSync(draft, { recursive: true });
      else fs.renameSync(draft, folder);
    },
  };
}
