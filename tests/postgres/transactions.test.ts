import { sql } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { awaitWithCommit, db } from '@server/runtime/context';
import { rootCause } from '@server/runtime/errors';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

test('queries run without JIT or parallel workers, whose start takes longer than they do', async () => {
  const school = await server.createSchool();
  const settings = sql`select current_setting('jit') as jit,
    current_setting('max_parallel_workers_per_gather') as workers`;
  const { rows } = await school.run(() => db().execute(settings));
  expect(rows).toEqual([{ jit: 'off', workers: '0' }]);
});

test.each([
  ['the commit', async () => undefined],
  ['another statement', () => db().execute(sql`select 1`)],
])('an unawaited statement that fails before %s undoes all, and is the cause', async (_, next) => {
  const school = await server.createSchool();
  const failure = await school
    .run(async () => {
      await db().insert(accounts).values({ name: '不该留下' });
      awaitWithCommit(
        db()
          .select({ never: sql`1 / 0` })
          .from(accounts)
          .prepare('failing')
          .execute(),
      );
      await next();
    })
    .catch((error) => error);

  expect(rootCause(failure).message).toBe('division by zero');
  const names = await school.run(() => db().select({ name: accounts.name }).from(accounts));
  expect(names).not.toContainEqual({ name: '不该留下' });
});
