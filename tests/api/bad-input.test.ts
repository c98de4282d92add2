import { sql } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { GLOBAL_TABLES } from '@server/runtime/tables';
import { setUpServer } from '@tests/support/api';
import { everyCall } from '@tests/support/api/generated-input';

const server = setUpServer({ PUBLIC_URL: 'https://school.example' }, { withDemo: true });
const calls = everyCall();
const LIMIT_MS = 600_000;
const VICTIM = '13800000001';

/** Records that only their owner may read or change. */
const PRIVATE = [
  'orders',
  'attempts',
  'addresses',
  'notices',
  'work_orders',
  'invoices',
  'parcels',
  'prizes',
  'after_sales',
  'withdrawals',
  'held_coupons',
  'resume_works',
  'resume_attachments',
  'applications',
];

const select = (school, text) => school.run(async () => (await db().execute(sql.raw(text))).rows);

/** A digest of each table's rows, or of those that mention a text. */
async function digestsOf(school, mentioning = '') {
  const names = (
    await select(school, `select tablename from pg_tables where schemaname = 'public'`)
  ).map(({ tablename }) => tablename);
  const digests = names
    .filter((name) => !GLOBAL_TABLES.includes(name))
    .map(
      (name) =>
        `select '${name}' as name, md5(string_agg(one::text, '' order by one::text)) as digest from "${name}" as one where one::text like '%${mentioning}%'`,
    );
  return Object.fromEntries(
    (await select(school, digests.join(' union all '))).map(({ name, digest }) => [name, digest]),
  );
}

/** A school without a provider is told so with a 503. */
const isServerFault = (answer) => answer.statusCode >= 500 && !/provider-missing/.test(answer.body);

/** Sends each input, and lists the answers that `isWrong`. A call may log its caller out. */
async function tryAll(logIn, tried, inputsOf, isWrong) {
  const wrong = [];
  let caller = await logIn();
  for (const call of tried) {
    for (const { fault, parts } of inputsOf(call)) {
      const answer = await caller.send(call.name, parts);
      if (isServerFault(answer) || isWrong(answer, fault, call))
        wrong.push(`${call.name} (${fault}): ${answer.body.slice(0, 150)}`);
      if (call.name.endsWith('/Logout')) caller = await logIn();
    }
  }
  return wrong;
}

async function victimsRecords(demo) {
  const { userId } = await demo.logIn(VICTIM);
  const owned = PRIVATE.map(
    (table) => `(select '${table}' as kind, id from ${table} where user_id = '${userId}' limit 1)`,
  );
  return { userId, records: await select(demo, owned.join(' union all ')) };
}

test(
  'a missing, mistyped, huge or unstorable field is refused by every call, and changes nothing',
  async () => {
    const school = await server.createSchool();
    const owner = await school.owner();
    const before = await digestsOf(school);
    const wrong = await tryAll(
      () => owner,
      calls,
      (call) => call.malformed(),
      ({ statusCode }) => statusCode < 400,
    );
    expect(wrong).toEqual([]);
    expect(await digestsOf(school)).toEqual(before);
  },
  LIMIT_MS,
);

test(
  'no call fails on unknown ids, emoji or the largest numbers that it allows',
  async () => {
    const school = await server.createSchool();
    const odd = { 'unknown ids': {}, emoji: { text: '👩‍🎓%_\\\'"' }, largest: { isLargest: true } };
    const inputsOf = (call) =>
      Object.entries(odd).map(([fault, fill]) => ({ fault, parts: call.input(fill) }));
    expect(await tryAll(school.owner, calls, inputsOf, () => false)).toEqual([]);
  },
  LIMIT_MS,
);

test(
  'another school’s owner reads and changes nothing with a school’s ids',
  async () => {
    const [demo, other] = [await server.demoSchool(), await server.createSchool()];
    const { userId, records } = await victimsRecords(demo);
    const [course] = await select(
      demo,
      `select 'course' as kind, id from products where type = 'course' and state = 'published' limit 1`,
    );
    const before = await digestsOf(demo);
    const targets = [{ kind: 'account', id: userId }, course, ...records.slice(0, 2)];
    const inputsOf = (call) =>
      targets.map(({ kind, id }) => ({ fault: kind, parts: call.input({ id }) }));
    const leaks = ({ statusCode, body }) => statusCode === 200 && /演示|13800000001/.test(body);
    expect(
      await tryAll(
        other.owner,
        calls.filter(({ takesId }) => takesId),
        inputsOf,
        leaks,
      ),
    ).toEqual([]);
    expect(await digestsOf(demo)).toEqual(before);
  },
  LIMIT_MS,
);

test(
  'a learner reads and changes nothing with another learner’s ids',
  async () => {
    const demo = await server.demoSchool();
    const { userId, records } = await victimsRecords(demo);
    expect(records.length).toBeGreaterThan(8);
    const before = await digestsOf(demo, userId);
    const { phone } = await demo.learner();
    const open = calls.filter(
      ({ takesId, access }) => takesId && ['public', 'guest', 'learner'].includes(access),
    );
    // A guest's token comes with the secret that was given for it, which tells nothing.
    const withoutEcho = (body) => body.replace(/"guestId":"[^"]*"/, '');
    const inputsOf = (call) =>
      records.map(({ kind, id }) => ({ fault: kind, parts: call.input({ id }) }));
    const leaks = ({ statusCode, body }, kind) =>
      statusCode === 200 &&
      (body.includes(VICTIM) ||
        withoutEcho(body).includes(records.find((record) => record.kind === kind).id));
    expect(await tryAll(() => demo.logIn(phone), open, inputsOf, leaks)).toEqual([]);
    expect(await digestsOf(demo, userId)).toEqual(before);
  },
  LIMIT_MS,
);
