import fs from 'node:fs';
import path from 'node:path';
import { call, DEMO, logIn, runCli, startServer } from '@tests/support/product';
import { contentsOf, emptyInstallation } from '@tests/support/product/restoring';
import { fromRoot, readJson } from '../../scripts/lib/project';

const RELEASES = fromRoot('tests/releases');

test.each(fs.readdirSync(RELEASES))('what version %s stored opens whole', async (version) => {
  const folder = path.join(RELEASES, version);
  const { rowCounts, files } = readJson(path.join(folder, 'manifest.json'));
  const { settings, remove } = await emptyInstallation();
  let server;
  try {
    expect((await runCli(['restore', folder], settings)).exitCode).toBe(0);
    // A migration that moves a table's rows elsewhere must account for them here.
    const restored = await contentsOf(settings);
    expect(
      Object.keys(rowCounts).filter(
        (table) => !(restored.tables[table]?.length >= rowCounts[table]),
      ),
    ).toEqual([]);
    expect(Object.keys(restored.files).sort()).toEqual(files.map(path.normalize).sort());

    server = await startServer(settings);
    const learner = await logIn(server, DEMO.learner);
    for (const list of [
      'consumer-pc/Study/MyCourseOfStudy',
      'consumer-pc/TestPaper/GetAttemptHistory',
    ]) {
      expect((await call(server, `GET /api/${list}`, learner)).total).toBeGreaterThan(0);
    }
    expect(
      (await call(server, 'GET /api/admin/orders', await logIn(server, DEMO.owner))).total,
    ).toBeGreaterThan(0);
  } finally {
    await server?.end('SIGKILL');
    await remove();
  }
});
