import { backUp, restore } from '@server/backups';
import { createSubject } from '@server/modules/subjects';
import { knownMigrations, migrate } from '@server/runtime/database/migrate';
import { openPostgresDatabase } from '@server/runtime/database/postgres';
import { setUpServer } from '@tests/support/api';
import { emptyInstallation } from '@tests/support/product/restoring';

const server = setUpServer();

test('a restore migrates the backup’s rows, and leaves the target empty if that fails', async () => {
  const school = await server.createSchool();
  await school.run(() => createSubject({ name: '会计', parentId: null }));
  const { config, database, log } = server.runtime;
  const { folder } = await backUp(config, database, `${config.dataDir}/backup`);
  const empty = await emptyInstallation();
  const target = await openPostgresDatabase(empty.settings.DATABASE_URL, log);
  const restoreWith = (statement) =>
    restore(config, target, folder, {
      migrations: [...knownMigrations(), { hash: 'next', sql: [statement] }],
    });
  try {
    await expect(restoreWith('select 1 / 0')).rejects.toThrow('division by zero');
    await restoreWith(`update subjects set name = name || '学'`);
    const names = `set app.school_id = '${school.id}'; select name from subjects`;
    expect((await target.query(names)).rows).toEqual([{ name: '会计学' }]);
  } finally {
    await target.close();
    await empty.remove();
  }
});

test('instances that start together migrate once, and the migration reaches every school’s rows', async () => {
  const schools = [await server.createSchool(), await server.createSchool()];
  for (const school of schools)
    await school.run(() => createSubject({ name: '会计', parentId: null }));
  const next = [
    ...knownMigrations(),
    { hash: 'next', sql: [`update subjects set name = name || '学'`] },
  ];
  const { database } = server.runtime;
  await Promise.all([migrate(database, next), migrate(database, next)]);

  for (const { guest } of schools) {
    expect(
      await guest.call('GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList'),
    ).toMatchObject([{ name: '会计学' }]);
  }
  expect((await database.query('select from subjects')).rows).toEqual([]);
});
