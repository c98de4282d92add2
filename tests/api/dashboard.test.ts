import { eq } from 'drizzle-orm';
import { removeLesson } from '@server/modules/courses';
import { revokeEntitlements } from '@server/modules/entitlements';
import { db } from '@server/runtime/context';
import { schools } from '@server/runtime/tables';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { enrol, makeCourse, openSitting, VIDEO } from '@tests/support/api/study';

const TREND = 'GET /api/admin/dashboard/trend';
const COURSES = 'GET /api/admin/dashboard/courses';
const DROP_OUT = 'GET /api/admin/dashboard/courses/{id}/drop-out';

const FIRST_OF_MARCH = { from: '2027-03-01', to: '2027-03-01' };

const server = setUpServer();

const visit = (person) =>
  person.call('POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord', {
    body: { browsePageUrl: 'https://school.example/wxw/pages/index/index' },
  });

/** The lessons are 100 seconds long. */
async function watch(person, lesson, seconds = 100) {
  const sitting = await openSitting(person, lesson);
  server.clock.advance(seconds * 1000);
  await sitting.send([[0, seconds]]);
}

/** A learner of the course who has watched this many seconds of each of its lessons in turn. */
async function classmate(school, { course, lessons }, secondsWatched = []) {
  const learner = await school.learner();
  await enrol(school, learner, course);
  for (const [index, seconds] of secondsWatched.entries()) {
    await watch(learner, lessons[index], seconds);
  }
  return learner;
}

const trendOf = async (school, query) => (await school.owner()).call(TREND, { query });
const perDay = (trend, figure) => trend.days.map((day) => day[figure]);

async function completionOf(school) {
  const { items } = await (await school.owner()).call(COURSES, { query: {} });
  return items[0];
}

async function dropOutOf(school, course) {
  const dropOut = await (await school.owner()).call(DROP_OUT, { params: { id: course.id } });
  const rows = dropOut.lessons.map((one) => [
    one.startedCount,
    one.finishedCount,
    one.stoppedCount,
  ]);
  return { ...dropOut, rows };
}

describe('figures per day', () => {
  test('an empty school has every day at zero, and its owner is no sign-up', async () => {
    const trend = await trendOf(await server.createSchool(), {
      ...FIRST_OF_MARCH,
      from: '2027-02-28',
    });
    const none = { visitors: 0, signUps: 0, studiers: 0, studiedMs: 0 };
    expect(trend).toEqual({
      days: [
        { day: '2027-02-28', ...none },
        { day: '2027-03-01', ...none },
      ],
      total: none,
      previous: none,
    });
  });

  test.each([
    ['Asia/Shanghai', '2027-03-13', '2027-03-14', '2027-03-13T16:00:00Z'],
    ['Asia/Kathmandu', '2027-03-13', '2027-03-14', '2027-03-13T18:15:00Z'],
    // The clocks go forward on the 14th, which has 23 hours.
    ['America/New_York', '2027-03-14', '2027-03-15', '2027-03-15T04:00:00Z'],
  ])('a day ends at midnight in %s', async (timeZone, from, to, midnight) => {
    const school = await server.createSchool();
    await school.run(() => db().update(schools).set({ timeZone }).where(eq(schools.id, school.id)));
    const taught = await makeCourse(school, [VIDEO]);

    server.clock.set(Date.parse(midnight) - 10_001);
    await visit(await classmate(school, taught, [10]));
    server.clock.set(midnight);
    for (const seconds of [0, 0]) await visit(await classmate(school, taught, [seconds]));
    await classmate(school, taught, [30]);

    expect((await trendOf(school, { from, to })).days).toEqual([
      { day: from, visitors: 1, signUps: 1, studiers: 1, studiedMs: 10_000 },
      { day: to, visitors: 2, signUps: 3, studiers: 1, studiedMs: 30_000 },
    ]);
    expect(await trendOf(school, { from: to, to })).toMatchObject({
      total: { visitors: 2, signUps: 3, studiedMs: 30_000 },
      previous: { visitors: 1, signUps: 1, studiedMs: 10_000 },
    });
  });

  test('someone who comes on two days is one person in the period', async () => {
    const school = await server.createSchool();
    const taught = await makeCourse(school, [VIDEO, VIDEO]);
    const learner = await classmate(school, taught, [20]);
    for (const person of [learner, learner, school.guest]) await visit(person);
    server.clock.advance(DAY_MS);
    await visit(learner);
    await watch(learner, taught.lessons[1], 40);

    const trend = await trendOf(school, { from: '2027-03-01', to: '2027-03-02' });
    expect(perDay(trend, 'visitors')).toEqual([2, 1]);
    expect(perDay(trend, 'studiers')).toEqual([1, 1]);
    expect(trend.total).toEqual({ visitors: 2, signUps: 1, studiers: 1, studiedMs: 60_000 });
  });

  test.each([
    ['2027-03-02', '2027-03-01', '结束日期不能早于开始日期'],
    ['2026-02-28', '2027-03-01', '一次最多查看 366 天'],
    ['0000-01-01', '0000-01-02', '日期超出了可查的范围'],
  ])('the period from %s to %s is refused', async (from, to, cause) => {
    const owner = await (await server.createSchool()).owner();
    const answer = await owner.attempt(TREND, { query: { from, to } });
    expect(answer).toMatchObject({ status: 400, msg: expect.stringContaining(cause) });
  });
});

describe('completion and drop-out', () => {
  async function setUpClass() {
    const school = await server.createSchool();
    const taught = await makeCourse(school, [VIDEO, VIDEO, VIDEO]);
    for (const watched of [[100, 100, 100], [100, 100], [100, 50], [10], []]) {
      await classmate(school, taught, watched);
    }
    return { school, ...taught };
  }

  test('completion is measured over all of a course’s learners', async () => {
    const { school } = await setUpClass();
    expect(await completionOf(school)).toMatchObject({
      lessonCount: 3,
      learnerCount: 5,
      startedCount: 4,
      finishedCount: 1,
      finishedPercent: 20,
      progressPercent: 44,
    });
  });

  test('a learner has stopped only after a quiet week, and never after finishing', async () => {
    const { school, course, lessons } = await setUpClass();
    server.clock.advance(6 * DAY_MS);
    expect((await dropOutOf(school, course)).biggestDropId).toBeNull();

    server.clock.advance(DAY_MS);
    expect(await dropOutOf(school, course)).toMatchObject({
      biggestDropId: lessons[1].id,
      rows: [
        [4, 3, 1],
        [3, 2, 2],
        [1, 1, 0],
      ],
    });
  });

  test('a removed lesson leaves the course’s figures, but its time stays studied', async () => {
    const { school, course, lessons } = await setUpClass();
    await school.run(() => removeLesson(lessons[0].id));
    await school.run(() => removeLesson(lessons[2].id));
    server.clock.advance(7 * DAY_MS);

    expect(await completionOf(school)).toMatchObject({
      lessonCount: 1,
      startedCount: 3,
      finishedCount: 2,
      progressPercent: 50,
    });
    expect((await dropOutOf(school, course)).rows).toEqual([[3, 2, 1]]);
    expect((await trendOf(school, FIRST_OF_MARCH)).total.studiedMs).toBe(660_000);
  });

  test('people who only took a trial, or whose access was revoked, are not the class', async () => {
    const school = await server.createSchool();
    const taught = await makeCourse(school, [{ ...VIDEO, isTrial: true }], { priceFen: 100 });
    await watch(await school.learner(), taught.lessons[0]);
    const { userId } = await classmate(school, taught, [100]);
    await school.run(() => revokeEntitlements({ userId, productId: taught.course.id }));

    expect(await completionOf(school)).toMatchObject({ startedCount: 0, finishedPercent: 0 });
    expect((await dropOutOf(school, taught.course)).rows).toEqual([[0, 0, 0]]);
  });

  test('the list is searched by title and leaves out drafts that nobody has', async () => {
    const school = await server.createSchool();
    await makeCourse(school, [], { title: '会计入门' });
    await makeCourse(school, [], { title: '会计草稿', state: 'draft' });
    await makeCourse(school, [], { title: '经济法' });
    const found = await (await school.owner()).call(COURSES, { query: { keyword: '会计' } });
    expect(found).toMatchObject({ total: 1, items: [{ title: '会计入门', progressPercent: 0 }] });
  });
});

describe('who sees what', () => {
  test('a teacher sees their own courses alone, and office staff see the school', async () => {
    const school = await server.createSchool();
    const teacher = await school.staff(['dashboard.view', 'courses.manage']);
    const own = await makeCourse(school, [VIDEO], { teachers: [{ userId: teacher.userId }] });
    const other = await makeCourse(school, [VIDEO]);
    await visit(await classmate(school, own, [20]));
    await classmate(school, other, [50]);

    const seen = { visitors: null, signUps: null, studiers: 1, studiedMs: 20_000 };
    expect(await teacher.call(TREND, { query: FIRST_OF_MARCH })).toMatchObject({
      days: [seen],
      total: seen,
      previous: { visitors: null, signUps: null },
    });
    expect((await teacher.call(COURSES, { query: {} })).items).toMatchObject([
      { id: own.course.id },
    ]);
    const statusFor = async (person, { course }) =>
      (await person.attempt(DROP_OUT, { params: { id: course.id } })).status;
    expect([await statusFor(teacher, own), await statusFor(teacher, other)]).toEqual([200, 403]);

    const clerk = await school.staff(['dashboard.view']);
    const { total } = await clerk.call(TREND, { query: FIRST_OF_MARCH });
    expect(total).toEqual({ visitors: 1, signUps: 2, studiers: 2, studiedMs: 70_000 });
    expect(await statusFor(clerk, other)).toBe(200);
  });

  test('another school’s people and courses are not found', async () => {
    const school = await server.createSchool();
    const taught = await makeCourse(school, [VIDEO]);
    await visit(await classmate(school, taught, [20]));

    const stranger = await (await server.createSchool()).owner();
    const { total } = await stranger.call(TREND, { query: FIRST_OF_MARCH });
    expect(total).toEqual({ visitors: 0, signUps: 0, studiers: 0, studiedMs: 0 });
    const answer = await stranger.attempt(DROP_OUT, { params: { id: taught.course.id } });
    expect(answer.status).toBe(404);
  });
});
