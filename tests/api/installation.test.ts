import { migrate } from '@server/runtime/database/migrate';
import { loadSecrets } from '@server/runtime/installation-key';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

test('a wrong or missing key stops the start', async () => {
  const { config, database } = server.runtime;
  await expect(loadSecrets({ ...config, secretKey: 'x'.repeat(32) }, database)).rejects.toThrow(
    'SECRET_KEY is not the key that this database was set up with.',
  );
  await expect(loadSecrets({ ...config, secretKey: undefined }, database)).rejects.toThrow(
    'This database needs its key',
  );
});

test('the right key opens what was encrypted before, for that purpose alone', async () => {
  const { config, database, secrets } = server.runtime;
  const sealed = secrets.encrypt('sms', '密钥 🔑');
  const reloaded = await loadSecrets(config, database);
  expect(reloaded.decrypt('sms', sealed)).toBe('密钥 🔑');
  expect(() => reloaded.decrypt('payments', sealed)).toThrow();
});

test('a database from a newer version is refused', async () => {
  const { database } = server.runtime;
  await migrate(database);
  await database.query(`insert into drizzle.migrations (position, hash) values (999, 'later')`);
  await expect(migrate(database)).rejects.toThrow('newer or different version');
});
