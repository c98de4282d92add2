import { createSubject } from '@server/modules/subjects';
import { knownMigrations, migrate } from '@server/runtime/database/migrate';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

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
