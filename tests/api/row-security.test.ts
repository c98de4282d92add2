import { sql } from 'drizzle-orm';
import { calls } from '@contract/index';
import { modules } from '@server/modules';
import { db, TENANT_ROLE } from '@server/runtime/context';
import { errorCode } from '@server/runtime/errors';
import { jobsOf, routesOf } from '@server/runtime/module';
import { GLOBAL_TABLES } from '@server/runtime/tables';
import { setUpServer } from '@tests/support/api';

const server = setUpServer({}, { withDemo: true });
const rowsOf = async (text) => (await server.runtime.database.query(text)).rows;

let demo;
let other;
let schoolTables;

beforeAll(async () => {
  demo = await server.demoSchool();
  other = await server.createSchool();
  const tables = await rowsOf(`select tablename from pg_tables where schemaname = 'public'`);
  schoolTables = tables.map((row) => row.tablename).filter((name) => !GLOBAL_TABLES.includes(name));
});

async function countsOfDemoRows(query) {
  const counts = {};
  for (const table of schoolTables) {
    const { rows } = await query(
      `select count(*)::int as count from "${table}" where school_id = '${demo.id}'`,
    );
    if (rows[0].count > 0) counts[table] = rows[0].count;
  }
  return counts;
}

const countsSeenBy = (school) =>
  school.run(() => countsOfDemoRows((text) => db().execute(sql.raw(text))));

test('a school sees its own rows, and another school sees none of them', async () => {
  expect(Object.keys(await countsSeenBy(demo))).toEqual(
    expect.arrayContaining(['accounts', 'courses', 'entitlements', 'files']),
  );
  expect(await countsSeenBy(other)).toEqual({});
});

test('with no school set, no row is seen', async () => {
  const counts = await server.runtime.database.transaction(async (connection) => {
    await connection.query(`set local role ${TENANT_ROLE}`);
    return countsOfDemoRows((text) => connection.query(text));
  });
  expect(counts).toEqual({});
});

test('every table but the global ones has forced row-level security', async () => {
  const unforced = await rowsOf(`
    select relname from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and not relforcerowsecurity`);
  expect(unforced.map((row) => row.relname).sort()).toEqual([...GLOBAL_TABLES].sort());
});

test('a school cannot write a row into another school', async () => {
  const insert = sql`insert into disabled_features values (${demo.id}, 'live', 'h5')`;
  const error = await other.run(() => db().execute(insert)).catch((thrown) => thrown);
  expect(errorCode(error)).toBe('42501');
});

test('a school sees only itself in the list of schools', async () => {
  const { rows } = await other.run(() => db().execute(sql`select slug from schools`));
  expect(rows).toEqual([{ slug: other.slug }]);
});

test('every foreign key and unique index includes the school, since both bypass the policy', async () => {
  const definitions = await rowsOf(`
    select conrelid::regclass::text as owner, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
    union all
    select tablename::text, indexdef from pg_indexes
    where schemaname = 'public' and indexdef like 'CREATE UNIQUE%'`);
  const lacking = definitions.filter(
    ({ owner, definition }) => schoolTables.includes(owner) && !/\(school_id[,)]/.test(definition),
  );
  expect(definitions.length).toBeGreaterThan(schoolTables.length);
  expect(lacking).toEqual([]);
});

test('every call of the contract has one handler, and every job its own name', () => {
  const served = routesOf(modules).map((route) => route.call);
  expect(served.sort()).toEqual(Object.keys(calls).sort());
  const jobNames = jobsOf(modules).map((job) => job.name);
  expect(jobNames).toEqual([...new Set(jobNames)]);
});
