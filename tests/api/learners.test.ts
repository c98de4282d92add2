import { DEMO_PHONES } from '@server/modules/demo';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { enrol, makeCourse, openSitting, VIDEO } from '@tests/support/api/study';

const LIST = 'GET /api/admin/learners';
const ADD = 'POST /api/admin/learners';
const READ = 'GET /api/admin/learners/{id}';
const EDIT = 'PUT /api/admin/learners/{id}';
const PASSWORD = 'PUT /api/admin/learners/{id}/password';
const TAGS = 'GET /api/admin/learner-tags';
const RENAME_TAG = 'PUT /api/admin/learner-tags/{id}';
const DELETE_TAG = 'DELETE /api/admin/learner-tags/{id}';
const ME = 'GET /api/consumer-uc/User/GetById';

const server = setUpServer({}, { withDemo: true });

async function setUp() {
  const school = await server.createSchool();
  const owner = await school.owner();
  const body = { name: '学员甲', phone: '13512345678', tags: ['一班'], note: '周末上课' };
  const params = await owner.call(ADD, { body });
  const names = async (query, viewer = owner) =>
    (await viewer.call(LIST, { query })).items.map(({ name }) => name);
  return { school, owner, params, names, learner: await school.logIn(body.phone) };
}

describe('search', () => {
  test.each(['员甲', '12345', '+86 135 1234 5678', '１３５１２３４５６７８', '100001'])(
    'finds a learner by %s',
    async (keyword) => {
      expect(await (await setUp()).names({ keyword })).toEqual(['学员甲']);
    },
  );

  test('takes only a whole phone from someone who may not see phones', async () => {
    const { school, names } = await setUp();
    const viewer = await school.staff(['learners.view']);
    for (const keyword of ['1351', '45678', '1351234567_', '135%']) {
      expect(await names({ keyword }, viewer)).toEqual([]);
    }
    const { items } = await viewer.call(LIST, { query: { keyword: '13512345678' } });
    expect(items).toMatchObject([{ name: '学员甲', phone: '135****5678' }]);
  });

  test('filters by tag, course and the school’s days of signing up', async () => {
    const { school, owner, names } = await setUp();
    server.clock.set('2027-03-02T00:00:00+08:00');
    const { course } = await makeCourse(school, [VIDEO]);
    await enrol(school, await school.learner({ name: '学员乙' }), course);
    const [tag] = (await owner.call(TAGS)).items;

    expect(await names({ tagId: tag.id })).toEqual(['学员甲']);
    expect(await names({ productId: course.id })).toEqual(['学员乙']);
    expect(await names({ signedUpFrom: '2027-03-02', signedUpTo: '2027-03-02' })).toEqual([
      '学员乙',
    ]);
    expect(await names({ signedUpTo: '2027-03-01' })).not.toContain('学员乙');
    expect(await names({ state: 'frozen' })).toEqual([]);
  });
});

describe('a profile', () => {
  test('cannot be added for a phone that has one', async () => {
    const { owner } = await setUp();
    const answer = await owner.attempt(ADD, { body: { name: '学员乙', phone: '13512345678' } });
    expect(answer.data.fields.phone).toContain('已经注册');
  });

  test('is edited, and audited without the words of its note', async () => {
    const { owner, params } = await setUp();
    const { version } = await owner.call(READ, { params });
    const body = { name: '学员丙', note: '家长 13600001111', tags: ['二班', '二班'], version };
    await owner.call(EDIT, { params, body });

    expect(await owner.call(READ, { params })).toMatchObject({
      name: '学员丙',
      note: body.note,
      tags: [{ name: '二班' }],
    });
    const [entry] = (await owner.call('GET /api/admin/audit')).items;
    expect(entry.changes).toContainEqual({ field: '姓名', before: '学员甲', after: '学员丙' });
    expect(JSON.stringify(entry)).not.toContain('13600001111');
    expect(await owner.attempt(EDIT, { params, body })).toMatchObject({ status: 409 });
  });

  test('that was opened before a bulk tagging cannot undo it', async () => {
    const { school, owner } = await setUp();
    const params = { id: (await school.learner()).userId };
    const { name, version } = await owner.call(READ, { params });
    const audience = { of: 'selection', userIds: [params.id] };
    await owner.call('POST /api/admin/learners/tag', { body: { audience, tags: ['二班'] } });
    expect(await owner.attempt(EDIT, { params, body: { name, version } })).toMatchObject({
      data: { reason: 'edit-conflict' },
    });
  });

  test('gets a password that logs in, and its devices are logged out', async () => {
    const { school, owner, params, learner } = await setUp();
    const logins = () => owner.call('GET /api/admin/learners/{id}/logins', { params });
    expect((await logins()).items).toMatchObject([{ renewedAt: '2027-03-01T01:00:00.000Z' }]);
    await owner.call(PASSWORD, { params, body: { password: 'new-secret' } });

    expect(await learner.attempt(ME)).toMatchObject({ status: 401 });
    expect((await logins()).total).toBe(0);
    const login = await school.anonymous.call(
      'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword',
      { body: { userName: learner.phone, password: 'new-secret' } },
    );
    expect(login.userId).toBe(params.id);
  });

  test('is out of another school’s reach', async () => {
    const { params } = await setUp();
    const outsider = await (await server.createSchool()).owner();
    const body = { name: '改名', version: 1, password: 'new-secret' };
    expect(await outsider.attempt(READ, { params })).toMatchObject({ status: 404 });
    for (const name of [EDIT, PASSWORD]) {
      expect(await outsider.attempt(name, { params, body })).toMatchObject({ status: 404 });
    }
  });
});

test('staff and the demo’s public accounts cannot be frozen, renamed or given a password', async () => {
  const school = await server.demoSchool();
  const clerk = await school.staff(['learners.view', 'learners.manage']);
  const colleague = await school.staff([]);
  for (const person of [await school.owner(), colleague, await school.logIn(DEMO_PHONES.learner)]) {
    const params = { id: person.userId };
    const { version } = await clerk.call(READ, { params });
    const audience = { of: 'selection', userIds: [person.userId] };
    const body = { name: '改名', version, password: 'new-secret', audience, reason: '欠费' };

    expect(await clerk.attempt(PASSWORD, { params, body })).toMatchObject({ status: 403 });
    expect((await clerk.attempt(EDIT, { params, body })).msg).toContain('不能修改姓名');
    expect((await clerk.call('POST /api/admin/learners/freeze', { body })).changedCount).toBe(0);
    expect(await person.attempt(ME)).toMatchObject({ status: 200 });
  }
}, 120_000);

test('a tag is renamed, never to a name in use, and deleted from everyone', async () => {
  const { owner, params } = await setUp();
  await owner.call(ADD, { body: { name: '学员乙', phone: '13512340000', tags: ['二班'] } });
  const [tag] = (await owner.call(TAGS, { query: { keyword: '一' } })).items;
  const rename = (name, client = owner) =>
    client.attempt(RENAME_TAG, { params: tag, body: { name, version: tag.version } });

  expect(tag.learnerCount).toBe(1);
  expect((await rename('别校', await (await server.createSchool()).owner())).status).toBe(404);
  expect((await rename('二班')).msg).toBe('已经有同名的标签');
  await rename('周末班');
  expect((await rename('晚班')).status).toBe(409);
  expect((await owner.call(READ, { params })).tags).toMatchObject([{ name: '周末班' }]);
  await owner.call(DELETE_TAG, { params: tag });
  expect((await owner.call(READ, { params })).tags).toEqual([]);
});

test('the study record shows each course, lesson and day, and outlasts a revocation', async () => {
  const { school, owner, params, learner } = await setUp();
  const { course, lessons } = await makeCourse(school, [VIDEO, VIDEO]);
  await enrol(school, learner, course);
  const sitting = await openSitting(learner, lessons[0]);
  server.clock.advance(MINUTE_MS);
  await sitting.send([[0, 50]]);
  server.clock.advance(DAY_MS);
  const audience = { of: 'selection', userIds: [params.id] };
  await owner.call('POST /api/admin/learners/revoke', { body: { audience, productId: course.id } });

  expect(await owner.call('GET /api/admin/learners/{id}/courses', { params })).toMatchObject({
    items: [{ title: '会计入门', studiedMs: 50_000, progress: { percent: 25, lessonCount: 2 } }],
  });
  expect(
    await owner.call('GET /api/admin/learners/{id}/courses/{courseId}', {
      params: { ...params, courseId: course.id },
    }),
  ).toMatchObject([{ percent: 50 }, { percent: 0, lastStudiedAt: null }]);
  const days = await owner.call('GET /api/admin/learners/{id}/study-days', { params });
  expect(days.slice(-2)).toEqual([
    { day: '2027-03-01', studiedMs: 50_000 },
    { day: '2027-03-02', studiedMs: 0 },
  ]);
});
