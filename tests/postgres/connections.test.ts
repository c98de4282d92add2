import { sql } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

test('queries run without JIT or parallel workers, whose start takes longer than they do', async () => {
  const school = await server.createSchool();
  const settings = sql`select current_setting('jit') as jit,
    current_setting('max_parallel_workers_per_gather') as workers`;
  const { rows } = await school.run(() => db().execute(settings));
  expect(rows).toEqual([{ jit: 'off', workers: '0' }]);
});
