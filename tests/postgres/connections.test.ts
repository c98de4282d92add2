import { sql } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { openPostgresDatabase } from '@server/runtime/database/postgres';
import { setUpServer } from '@tests/support/api';

const server = setUpServer({ LOG_LEVEL: 'silent' });

test('queries run without JIT or parallel workers, whose start takes longer than they do', async () => {
  const school = await server.createSchool();
  const settings = sql`select current_setting('jit') as jit,
    current_setting('max_parallel_workers_per_gather') as workers`;
  const { rows } = await school.run(() => db().execute(settings));
  expect(rows).toEqual([{ jit: 'off', workers: '0' }]);
});

test('a connection that renews its plans still takes the transaction’s isolation level', async () => {
  const database = await openPostgresDatabase(server.runtime.database.url, server.runtime.log);
  const { rows } = await database
    .transaction(
      (connection) => connection.query('show transaction_isolation'),
      'set transaction isolation level repeatable read',
    )
    .finally(() => database.close());
  expect(rows).toEqual([{ transaction_isolation: 'repeatable read' }]);
});

test('a transaction whose opening fails gives that cause', async () => {
  const work = (connection) => connection.query('select 1');
  await expect(server.runtime.database.transaction(work, 'set local role nobody')).rejects.toThrow(
    'role "nobody" does not exist',
  );
});

test('an express transaction that hangs is cut off, and the next one runs', async () => {
  const { database } = server.runtime;
  const timers = jest.spyOn(globalThis, 'setTimeout');
  function hang(connection) {
    const [runOutOfTime] = timers.mock.lastCall;
    timers.mockRestore();
    const sleeping = connection.query('select pg_sleep(2)');
    runOutOfTime();
    return sleeping;
  }
  await expect(database.transaction(hang, '', 'express')).rejects.toThrow('Connection terminated');
  const count = (connection) => connection.query('select 1 as one');
  expect((await database.transaction(count, '', 'express')).rows).toEqual([{ one: 1 }]);
});
