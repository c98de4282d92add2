const MODEL = `(select id from accounts where phone = '13800000001')`;
const ANSWERS_EACH = 100;
const FIRST_PHONE = 15_000_000_000;

/** The model's attempts, exams first, until they hold enough answers. */
const ATTEMPTS = `(
  select id from (
    select id, sum(item_count) over (order by paper_id is null, id) - item_count as before
    from attempts where user_id = ${MODEL} and state = 'graded'
  ) as ordered where before < ${ANSWERS_EACH})`;
const ORDERS = `(select id from orders where user_id = ${MODEL} and paid_at is not null order by id limit 2)`;
const own = (/** @type {number} */ most) => `user_id = ${MODEL} limit ${most}`;

/** Which of the demo learner's rows each generated learner gets a copy of. */
const COPIED = {
  accounts: `id = ${MODEL}`,
  learner_profiles: own(1),
  entitlements: own(3),
  orders: `id in ${ORDERS}`,
  order_items: `order_id in ${ORDERS}`,
  held_coupons: own(1),
  attempts: `id in ${ATTEMPTS}`,
  attempt_items: `attempt_id in ${ATTEMPTS} order by attempt_id, position limit ${ANSWERS_EACH}`,
  question_memories: own(20),
  lesson_records: own(5),
  study_days: own(5),
  daily_check_ins: own(3),
  notices: own(5),
  favourites: own(1),
  product_reviews: own(1),
  posts: own(1),
  circle_members: own(1),
  topic_followers: own(1),
  competition_entrants: own(1),
  competition_group_members: own(1),
};

/** A copy's ids begin with its learner's number, which keeps them apart and in order. */
const renumbered = (/** @type {string} */ column) =>
  `(lpad(to_hex(n), 8, '0') || substr(${column}::text, 9))::uuid`;

const CHANGED = {
  ...Object.fromEntries(
    ['id', 'user_id', 'attempt_id', 'order_id'].map((name) => [name, renumbered(name)]),
  ),
  'accounts.phone': `(${FIRST_PHONE} + n)::text`,
  'accounts.name': `'学员' || n`,
  'accounts.student_number': 'null',
  'orders.number': `number || '-' || n`,
  'attempts.duration_ms': 'duration_ms + n % 600 * 1000',
};

/**
 * Adds the learners with these numbers to the demo school, each with 100 answers.
 * @type {(postgres: { query: Function }, first: number, last: number) => Promise<string>}
 */
async function growSchool({ query }, first, last) {
  for (const [table, selection] of Object.entries(COPIED)) {
    const columns = await query(
      `select attname from pg_attribute where attrelid = $1::regclass and attnum > 0 and not attisdropped order by attnum`,
      [table],
    );
    const values = columns.map(
      ({ attname }) => CHANGED[`${table}.${attname}`] ?? CHANGED[attname] ?? `"${attname}"`,
    );
    // As a replica it checks no foreign keys, which would take most of the time.
    await query(`set session_replication_role = replica;
      with model as materialized (select * from ${table} where ${selection})
      insert into ${table} select ${values.join(', ')} from generate_series(${first}, ${last}) as n, model`);
  }
  await query(`set session_replication_role = replica;
    insert into name_grams select distinct school_id, substr(name, start, size), id
    from accounts, generate_series(1, length(name)) as start, generate_series(1, 2) as size
    where phone between '${FIRST_PHONE + first}' and '${FIRST_PHONE + last}'`);
  await query('vacuum analyze');
  await query('checkpoint');
  const [{ learners, answers, size }] =
    await query(`select (select count(*) from accounts) as learners,
    (select count(*) from attempt_items) as answers, pg_size_pretty(pg_database_size(current_database())) as size`);
  return `${learners} learners, ${answers} answers, ${size}`;
}

module.exports = { growSchool };
