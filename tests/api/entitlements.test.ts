import { grantAccessCommand, revokeAccessCommand } from '@server/cli/commands/access';
import { updateCourse } from '@server/modules/courses';
import { grantEntitlement, revokeBySource } from '@server/modules/entitlements';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';

const JOIN = 'POST /api/consumer-pc/Study/JoinTheCourse';
const UNLOCK = 'POST /api/consumer-pc/Curriculum/check_course_password';
const LIST = 'GET /api/admin/entitlements';
const GRANT = 'POST /api/admin/entitlements/grant';
const EXTEND = 'POST /api/admin/entitlements/extend';
const REVOKE = 'POST /api/admin/entitlements/revoke';

const server = setUpServer();

async function setUp(details = {}) {
  const school = await server.createSchool();
  const { id: courseId } = await publishCourse(school, details);
  const learner = await school.learner();
  return {
    school,
    learner,
    courseId,
    holder: { userId: learner.userId, productId: courseId },
    info: (client = learner) =>
      client.call('GET /api/consumer-pc/Curriculum/courseinfo', { query: { id: courseId } }),
    join: (client = learner) => client.attempt(JOIN, { body: { courseId } }),
    unlock: (password, client = learner) =>
      client.attempt(UNLOCK, { body: { courseId, password } }),
  };
}

describe('joining', () => {
  test('twice grants once, to that person alone, and does not extend the period', async () => {
    const { school, join, info } = await setUp({ validDays: 30 });
    await join();
    server.clock.advance(DAY_MS);
    await join();
    expect(await info()).toMatchObject({
      learnerCount: 1,
      access: { state: 'active', expiresAt: '2027-03-31T01:00:00.000Z' },
    });
    expect((await info(await school.learner())).isOwned).toBe(false);
  });

  test('a free course again after it has expired starts a new period', async () => {
    const { join, info } = await setUp({ validDays: 1 });
    await join();
    server.clock.advance(DAY_MS);
    expect(await info()).toMatchObject({ isOwned: false, access: { state: 'expired' } });
    await join();
    expect(await info()).toMatchObject({ isOwned: true, learnerCount: 1 });
  });

  test('lasts through a fixed last day in the school’s zone, and is then closed', async () => {
    const { join, info } = await setUp({ validUntil: '2027-03-02' });
    await join();
    server.clock.set('2027-03-02T23:59:59+08:00');
    expect((await info()).isOwned).toBe(true);
    server.clock.advance(1000);
    expect(await info()).toMatchObject({ isOwned: false, isEnrolmentOpen: false });
    expect(await join()).toMatchObject({ status: 410, msg: '课程已于 2027-03-02 结课' });
  });

  test.each([
    [{ priceFen: 1 }, 403, '这是付费课程，开通后才能学习'],
    [{ password: 'secret' }, 403, '这门课程需要输入密码才能加入'],
    [{ state: 'draft' }, 404, '课程不存在'],
    [{ state: 'taken-down' }, 410, '课程已下架'],
  ])('is refused for %j', async (details, status, msg) => {
    const { join } = await setUp(details);
    expect(await join()).toMatchObject({ status, msg });
  });

  test('is refused to a guest and to another school’s learner', async () => {
    const { school, join } = await setUp();
    expect(await join(school.guest)).toMatchObject({ status: 401 });
    expect(await join((await setUp()).learner)).toMatchObject({ status: 404 });
  });
});

describe('a course password', () => {
  test('opens a paid course, whatever its case or width', async () => {
    const { unlock, info } = await setUp({ password: 'class8', priceFen: 9900 });
    expect(await unlock('wrong')).toMatchObject({
      status: 400,
      msg: '密码不正确，还可以再试 4 次',
    });
    expect((await info()).isOwned).toBe(false);
    await unlock(' Ｃlass８ ');
    expect((await info()).isOwned).toBe(true);
  });

  test('opens nothing where none is set', async () => {
    const { unlock } = await setUp({ priceFen: 9900 });
    expect(await unlock('any')).toMatchObject({ status: 400, msg: '课程没有设置密码' });
  });

  test('may be tried five times in a quarter of an hour, by each person', async () => {
    const { school, unlock } = await setUp({ password: 'secret' });
    for (let attempt = 0; attempt < 5; attempt++) await unlock('wrong');
    expect(await unlock('secret')).toMatchObject({ status: 429 });
    expect(await unlock('secret', await school.learner())).toMatchObject({ status: 200 });
    server.clock.advance(15 * MINUTE_MS);
    expect(await unlock('secret')).toMatchObject({ status: 200 });
  });

  test('does not renew expired access, but the next class’s password does', async () => {
    const { school, courseId, unlock } = await setUp({ password: 'spring', validDays: 1 });
    await unlock('spring');
    server.clock.advance(DAY_MS);
    expect(await unlock('spring')).toMatchObject({ status: 403 });
    await school.run(() => updateCourse(courseId, { password: 'autumn' }));
    expect(await unlock('autumn')).toMatchObject({ data: { state: 'active' } });
  });
});

test('revoking an order leaves other sources, and replaying it grants nothing', async () => {
  const { school, holder, info } = await setUp({ priceFen: 9900 });
  const order = { ...holder, source: 'order', sourceId: 'order-1' };
  await school.run(() => grantEntitlement(order));
  await school.run(() => grantEntitlement({ ...holder, source: 'gift', sourceId: 'gift-1' }));

  await school.run(() => revokeBySource('order', 'order-1'));
  expect(await info()).toMatchObject({ isOwned: true, learnerCount: 1 });
  await school.run(() => revokeBySource('gift', 'gift-1'));
  await school.run(() => grantEntitlement(order));
  expect(await info()).toMatchObject({ isOwned: false, learnerCount: 0 });
});

describe('staff', () => {
  test('grant, extend and revoke, and the record stays', async () => {
    const { school, holder, info } = await setUp({ priceFen: 9900, validDays: 30 });
    const owner = await school.owner();
    await owner.call(GRANT, { body: holder });
    expect((await info()).access.expiresAt).toBe('2027-03-31T01:00:00.000Z');
    await owner.call(GRANT, { body: { ...holder, lastDay: '2027-12-31' } });
    expect((await info()).access.expiresAt).toBe('2027-12-31T16:00:00.000Z');

    const ids = (await owner.call(LIST)).items.map(({ id }) => id);
    const extension = { by: 'days', days: 1 };
    await owner.call(EXTEND, { body: { ids, extension } });
    expect((await info()).access.expiresAt).toBe('2028-01-01T16:00:00.000Z');

    await owner.call(REVOKE, { body: { ids } });
    expect(await info()).toMatchObject({ isOwned: false, learnerCount: 0 });
    expect(await owner.call(EXTEND, { body: { ids, extension } })).toMatchObject({
      changedCount: 0,
      skipped: [{ reason: '已经收回' }],
    });
    expect(await owner.call(LIST)).toMatchObject({
      total: 1,
      items: [
        {
          source: 'staff',
          state: 'revoked',
          lastDay: '2028-01-01',
          grantedByName: expect.any(String),
        },
      ],
    });
  });

  test('revoke one entitlement and leave the holder’s others', async () => {
    const { school, holder, join, info } = await setUp();
    const owner = await school.owner();
    await join();
    await owner.call(GRANT, { body: holder });
    const { items } = await owner.call(LIST, { query: { source: 'staff' } });
    await owner.call(REVOKE, { body: { ids: items.map(({ id }) => id) } });
    expect(await info()).toMatchObject({ isOwned: true, learnerCount: 1 });
  });

  test('find what expires soon, soonest first, with phones masked', async () => {
    const { school, courseId: productId } = await setUp();
    const clerk = await school.staff(['entitlements.manage']);
    for (const lastDay of ['2027-03-01', '2027-03-05', '2027-03-20', '2027-12-31', null]) {
      const { userId } = await school.learner();
      await clerk.call(GRANT, { body: { userId, productId, lastDay } });
    }
    server.clock.advance(DAY_MS);
    const lastDays = async (state) =>
      (await clerk.call(LIST, { query: { state } })).items.map(({ lastDay }) => lastDay);

    expect(await lastDays('expiring')).toEqual(['2027-03-05', '2027-03-20']);
    expect(await lastDays('expired')).toEqual(['2027-03-01']);
    expect(await lastDays('active')).toHaveLength(4);
    expect((await clerk.call(LIST)).items[0].phone).toMatch(/^137\*{4}\d{4}$/);
  });

  test('are told when a grant would be of no use', async () => {
    const { school, holder } = await setUp();
    const owner = await school.owner();
    const draft = await publishCourse(school, { state: 'draft' });
    const refusalOf = async (changes) =>
      (await owner.attempt(GRANT, { body: { ...holder, ...changes } })).msg;

    expect(await refusalOf({ lastDay: '2027-02-28' })).toContain('已过');
    expect(await refusalOf({ lastDay: '9999-12-31' })).toContain('太远');
    expect(await refusalOf({ productId: draft.id })).toContain('还是草稿');
    expect(await refusalOf({ userId: crypto.randomUUID() })).toBe('学员不存在');
  });

  test('calls are closed to learners, and do not reach into another school', async () => {
    const { school, learner, holder, join, info } = await setUp();
    await join();
    const ids = (await (await school.owner()).call(LIST)).items.map(({ id }) => id);
    for (const name of [GRANT, REVOKE]) {
      expect(await learner.attempt(name, { body: holder })).toMatchObject({ status: 403 });
    }
    expect(await learner.attempt(LIST)).toMatchObject({ status: 403 });

    const outsider = await (await server.createSchool()).owner();
    expect(await outsider.attempt(GRANT, { body: holder })).toMatchObject({ status: 404 });
    expect(await outsider.attempt(REVOKE, { body: { ids } })).toMatchObject({ status: 404 });
    expect(await outsider.call(LIST)).toEqual({ items: [], total: 0 });
    expect((await info()).isOwned).toBe(true);
  });

  test('can grant and revoke by phone from the command line', async () => {
    const { school, learner, courseId, info } = await setUp({ priceFen: 9900 });
    const run = (command, phone) =>
      school.inSteps(() => command.run({ product: courseId, phone, school: school.slug }));

    await run(grantAccessCommand, learner.phone);
    expect((await info()).isOwned).toBe(true);
    await run(revokeAccessCommand, learner.phone);
    expect((await info()).isOwned).toBe(false);
    await expect(run(grantAccessCommand, '13512345678')).rejects.toThrow('has no account');
  });
});

test('a grant for the course’s own validity lengthens a trial, and shortens nothing', async () => {
  const { school, holder, info } = await setUp({ validDays: 365 });
  const owner = await school.owner();
  async function endAfter(terms) {
    await owner.call(GRANT, { body: { ...holder, ...terms } });
    return (await info()).access.expiresAt;
  }
  await endAfter({ lastDay: '2027-03-07' });
  expect(await endAfter({})).toBe('2028-02-29T01:00:00.000Z');
  const longer = await endAfter({ lastDay: '2030-01-01' });
  expect(await endAfter({})).toBe(longer);
});
