import { MAX_BULK_SIZE } from '@contract/bulk';
import { accounts } from '@server/modules/accounts';
import { readAccess, revokeBySource } from '@server/modules/entitlements';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';
import { enrol } from '@tests/support/api/study';

const ME = 'GET /api/consumer-uc/User/GetById';

const server = setUpServer();

const endOf = (day) => new Date(`${day}T24:00:00+08:00`);

/** A class of learners named 同学0 and so on, who hold a course until these days. */
async function setUp(lastDays = [undefined, undefined]) {
  const school = await server.createSchool();
  const owner = await school.owner();
  const course = await publishCourse(school, { priceFen: 9900, validDays: 30 });
  const learners = [];
  for (const [index, lastDay] of lastDays.entries()) {
    const learner = await school.learner({ name: `同学${index}` });
    if (lastDay !== undefined)
      await enrol(school, learner, course, { expiresAt: lastDay && endOf(lastDay) });
    learners.push(learner);
  }
  const audience = { of: 'selection', userIds: learners.map(({ userId }) => userId) };
  const attempt = (action, body = {}, client = owner) =>
    client.attempt(`POST /api/admin/learners/${action}`, {
      body: { audience, productId: course.id, ...body },
    });
  return {
    school,
    owner,
    course,
    learners,
    attempt,
    apply: async (action, body?) => (await attempt(action, body)).data,
    async lastDays() {
      const { items } = await owner.call('GET /api/admin/entitlements');
      return items
        .sort((a, b) => a.learnerName.localeCompare(b.learnerName))
        .map((row) => row.lastDay);
    },
  };
}

test('granting lengthens but never shortens, and names who was skipped', async () => {
  const { owner, apply, lastDays } = await setUp([undefined, '2027-04-01', '2027-12-31', null]);
  expect(await apply('grant', { lastDay: '2027-06-30' })).toMatchObject({
    changedCount: 2,
    skipped: [{ name: '同学2' }, { name: '同学3', reason: '已经开通，保留原来的有效期' }],
  });
  expect(await lastDays()).toEqual(['2027-06-30', '2027-06-30', '2027-12-31', null]);
  expect((await owner.call('GET /api/admin/audit')).items[0]).toMatchObject({
    action: '开通课程',
    target: '同学0、同学1',
    changes: [{ after: '会计入门' }, { after: '2027-06-30' }],
  });
});

test('granting again on the course’s own terms does not restart the period', async () => {
  const { apply, lastDays } = await setUp([undefined]);
  await apply('grant');
  server.clock.set('2027-03-10T01:00:00Z');
  expect((await apply('grant')).changedCount).toBe(0);
  expect(await lastDays()).toEqual(['2027-03-31']);
});

describe('extending', () => {
  const held = ['2027-01-31', '2027-03-10', '2027-12-31', null, undefined];

  test('by days counts from the last day, or from today once that has passed', async () => {
    const { apply, lastDays } = await setUp(held);
    expect(await apply('extend', { extension: { by: 'days', days: 10 } })).toMatchObject({
      changedCount: 3,
      skipped: [{ reason: '永久有效，不需要延期' }, { reason: '没有开通这门课程' }],
    });
    expect(await lastDays()).toEqual(['2027-03-11', '2027-03-20', '2028-01-10', null]);
  });

  test('to a date never shortens, and refuses a date that has passed', async () => {
    const { apply, lastDays } = await setUp(held);
    const until = (lastDay) => apply('extend', { extension: { by: 'date', lastDay } });
    expect((await until('2027-02-28')).fields['extension.lastDay']).toContain('已过');
    expect((await until('2027-06-30')).skipped[0].reason).toBe('有效期已到 2027-12-31，不会缩短');
    expect(await lastDays()).toEqual(['2027-06-30', '2027-06-30', '2027-12-31', null]);
  });

  test('a purchase leaves nothing behind once it is refunded', async () => {
    const { school, course, learners, apply } = await setUp([undefined]);
    await enrol(school, learners[0], course, { source: 'order', sourceId: 'order-1' });
    expect((await apply('extend', { extension: { by: 'days', days: 90 } })).changedCount).toBe(1);
    await school.run(() => revokeBySource('order', 'order-1'));
    expect((await school.run(() => readAccess(learners[0].userId, course.id))).state).toBe('none');
  });
});

test('revoking takes a course back from every source', async () => {
  const { school, course, learners, apply } = await setUp([null, undefined]);
  await enrol(school, learners[0], course, { source: 'gift', sourceId: 'gift-1' });
  expect(await apply('revoke')).toMatchObject({ changedCount: 1, skipped: [{ name: '同学1' }] });
  expect((await school.run(() => readAccess(learners[0].userId, course.id))).state).toBe('none');
});

test('a frozen learner is refused at once, and logs in afresh once unfrozen', async () => {
  const { school, owner, learners, apply } = await setUp();
  const [learner] = learners;
  await apply('freeze', { reason: '账号外借' });
  expect(await learner.attempt(ME)).toMatchObject({ data: { reason: 'account-frozen' } });
  expect((await apply('freeze', { reason: '别的原因' })).skipped).toHaveLength(2);
  expect(
    await owner.call('GET /api/admin/learners/{id}', { params: { id: learner.userId } }),
  ).toMatchObject({ freezeReason: '账号外借' });

  expect((await apply('unfreeze')).changedCount).toBe(2);
  expect(await learner.attempt(ME)).toMatchObject({ status: 401 });
  expect(await (await school.logIn(learner.phone)).attempt(ME)).toMatchObject({ status: 200 });
});

test('tagging and untagging count only those who changed', async () => {
  const { apply } = await setUp();
  const audience = { of: 'filter', filter: { keyword: '同学0' }, count: 1 };
  expect((await apply('tag', { audience, tags: ['一班'] })).changedCount).toBe(1);
  expect((await apply('tag', { tags: ['一班'] })).skipped).toMatchObject([{ name: '同学0' }]);
  expect((await apply('untag', { tags: ['一班'] })).changedCount).toBe(2);
  expect((await apply('untag', { tags: ['一班'] })).changedCount).toBe(0);
});

test('a filter that now matches more people than were shown changes nobody', async () => {
  const { attempt, lastDays } = await setUp();
  const audience = { of: 'filter', filter: { keyword: '同学' }, count: 1 };
  expect(await attempt('grant', { audience })).toMatchObject({ status: 409 });
  expect(await lastDays()).toEqual([]);
});

test('a filter may match as many as the limit, and no more', async () => {
  const { school, attempt } = await setUp();
  const crowd = Array.from({ length: MAX_BULK_SIZE }, () => ({ name: '大班' }));
  await school.run(() => db().insert(accounts).values(crowd));
  const tag = (filter, count) =>
    attempt('tag', { audience: { of: 'filter', filter, count }, tags: ['甲'] });

  expect((await tag({ keyword: '大班' }, MAX_BULK_SIZE)).data.changedCount).toBe(MAX_BULK_SIZE);
  expect((await tag({}, MAX_BULK_SIZE + 3)).msg).toBe('一次最多处理 1000 名学员，请先缩小筛选范围');
});

test('another school’s learners cannot be selected', async () => {
  const { attempt } = await setUp();
  const outsider = await (await server.createSchool()).owner();
  expect((await attempt('freeze', { reason: '欠费' }, outsider)).status).toBe(404);
});
