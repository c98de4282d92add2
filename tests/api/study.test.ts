import { removeLesson } from '@server/modules/courses';
import { lessonFinished, listStudyDays } from '@server/modules/study';
import { sittings } from '@server/modules/study/tables';
import { db } from '@server/runtime/context';
import { DAY_MS, fromNow, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import {
  ARTICLE,
  enrol,
  makeCourse,
  openSitting,
  playInfo,
  REPORT,
  setUpClass,
  VIDEO,
} from '@tests/support/api/study';

const LAST_STUDIED = 'GET /api/consumer-pc/Study/LastLearningCourse';
const MY_COURSES = 'GET /api/consumer-pc/Study/MyCourseOfStudy';
const RECORDS = 'POST /api/consumer-pc/Curriculum/learningRecord';

const server = setUpServer();
const wait = (seconds) => server.clock.advance(seconds * 1000);
const startOf = async (person, lesson) => (await playInfo(person, lesson)).startMs;
const daysOf = (school, { userId }) =>
  school.run(() => listStudyDays(userId, { from: '2027-01-01', to: '2027-12-31' }));

async function watch(person, lesson, seconds) {
  const sitting = await openSitting(person, lesson);
  wait(seconds);
  return sitting.send([[0, seconds]]);
}

describe('finishing', () => {
  test('dragging to the end finishes nothing', async () => {
    const { learner, lessons } = await setUpClass(server);
    const sitting = await openSitting(learner, lessons[0]);
    wait(200);
    const progress = await sitting.end([
      [0, 5],
      [98, 100],
    ]);
    expect(progress).toMatchObject({ percent: 7, isFinished: false });
    expect(await startOf(learner, lessons[0])).toBe(0);
  });

  test('90% finishes a lesson, over several sittings, and is announced once', async () => {
    const publish = jest.spyOn(lessonFinished, 'publish');
    const { learner, course, lessons } = await setUpClass(server);
    expect(await watch(learner, lessons[0], 60)).toMatchObject({ percent: 60 });

    const later = await openSitting(learner, lessons[0]);
    wait(60);
    expect(await later.send([[40, 89]])).toMatchObject({ percent: 89, isFinished: false });
    expect(await later.send([[40, 90]])).toMatchObject({ percent: 100, isFinished: true });
    await later.end([[40, 100]]);
    expect(publish.mock.calls).toEqual([
      [{ userId: learner.userId, courseId: course.id, lessonId: lessons[0].id }],
    ]);
  });

  test('a finished lesson starts again, and stays finished while it is watched again', async () => {
    const { learner, lessons } = await setUpClass(server);
    await watch(learner, lessons[0], 95);
    expect(await startOf(learner, lessons[0])).toBe(0);
    expect(await watch(learner, lessons[0], 30)).toMatchObject({ isFinished: true });
    expect(await startOf(learner, lessons[0])).toBe(30_000);
  });

  test('an article needs both its end and ten seconds', async () => {
    const { learner, lessons } = await setUpClass(server, [ARTICLE, ARTICLE]);
    const skimmed = await openSitting(learner, lessons[0]);
    wait(9);
    expect((await skimmed.end([], { studiedMs: 60_000 })).isFinished).toBe(false);
    wait(1);
    expect((await skimmed.end([], { studiedMs: 60_000 })).isFinished).toBe(true);

    const leftOpen = await openSitting(learner, lessons[1]);
    wait(600);
    expect((await leftOpen.send([], { studiedMs: 600_000 })).isFinished).toBe(false);
  });

  test('a player’s own length counts only where the lesson has none', async () => {
    const { learner, lessons } = await setUpClass(server, [VIDEO, { ...VIDEO, durationMs: null }]);
    const percents = [];
    for (const lesson of lessons) {
      const sitting = await openSitting(learner, lesson);
      wait(10);
      percents.push((await sitting.send([[0, 10]], { durationMs: 20_000 })).percent);
    }
    expect(percents).toEqual([10, 50]);
  });

  test('a video of unknown length that was replaced by a shorter one can be finished', async () => {
    const { learner, lessons } = await setUpClass(server, [{ ...VIDEO, durationMs: null }]);
    const sitting = await openSitting(learner, lessons[0]);
    wait(10);
    await sitting.send([[0, 10]], { durationMs: 60_000 });
    wait(30);
    expect((await sitting.send([[0, 40]], { durationMs: 40_000 })).percent).toBe(100);
  });
});

describe('reports', () => {
  test('a repeated or overtaken report changes nothing', async () => {
    const { school, learner, lessons } = await setUpClass(server);
    const sitting = await openSitting(learner, lessons[0]);
    wait(20);
    const [older, newer] = [sitting.report([[0, 10]]), sitting.report([[0, 20]])];
    for (const report of [newer, older, newer]) {
      expect((await learner.call(REPORT, report)).percent).toBe(20);
      wait(60);
    }
    expect(await startOf(learner, lessons[0])).toBe(20_000);
    expect(await daysOf(school, learner)).toEqual([{ day: '2027-03-01', studiedMs: 20_000 }]);
  });

  test('a report that waited offline counts in full, on its own day, but moves nobody back', async () => {
    const { school, learner, lessons } = await setUpClass(server);
    const onTheTrain = await openSitting(learner, lessons[0]);
    wait(40);
    server.clock.advance(DAY_MS);
    const atHome = await openSitting(learner, lessons[0]);
    wait(10);
    await atHome.send([[60, 70]]);

    const late = await onTheTrain.send([[0, 40]], { ageMs: DAY_MS + 10_000 });
    expect(late.percent).toBe(50);
    expect(await startOf(learner, lessons[0])).toBe(70_000);
    expect(await daysOf(school, learner)).toEqual([
      { day: '2027-03-01', studiedMs: 40_000 },
      { day: '2027-03-02', studiedMs: 10_000 },
    ]);
  });

  test('no more is believed than double speed allows, however it is sliced', async () => {
    const { learner, lessons } = await setUpClass(server);
    const sitting = await openSitting(learner, lessons[0]);
    wait(10);
    expect((await sitting.end([[0, 100]], { studiedMs: 0 })).percent).toBe(20);
    expect((await sitting.send([[50, 70]])).percent).toBe(20);
    expect((await sitting.send([[70, 90]], { sittingId: 'another-one' })).percent).toBe(20);
  });

  test('lessons played side by side share one allowance of time', async () => {
    const { learner, lessons } = await setUpClass(server, [VIDEO, VIDEO]);
    const first = await openSitting(learner, lessons[0]);
    const second = await openSitting(learner, lessons[1]);
    wait(60);
    expect((await first.end([[0, 100]], { studiedMs: 50_000 })).percent).toBe(100);
    expect((await second.end([[0, 100]], { studiedMs: 50_000 })).percent).toBe(20);
  });

  test('a ticket serves only its own person and school, for thirty days', async () => {
    const { school, learner, lessons } = await setUpClass(server);
    const report = (await openSitting(learner, lessons[0])).report([[0, 1]]);
    const strangers = [await school.learner(), await (await server.createSchool()).learner()];
    for (const stranger of strangers) {
      expect(await stranger.attempt(REPORT, report)).toMatchObject({ status: 403 });
    }
    expect(await school.guest.attempt(REPORT, report)).toMatchObject({ status: 401 });

    server.clock.advance(30 * DAY_MS + 1);
    const again = await school.logIn(learner.phone);
    expect(await again.attempt(REPORT, report)).toMatchObject({ status: 410 });
  });

  test('a range that runs backwards is refused with the cause', async () => {
    const { learner, lessons } = await setUpClass(server);
    const report = (await openSitting(learner, lessons[0])).report([[9, 3]], { studiedMs: 0 });
    const { status, msg } = await learner.attempt(REPORT, report);
    expect([status, msg]).toEqual([400, expect.stringContaining('起点不能晚于终点')]);
  });

  test('old sittings are forgotten, and their progress is not', async () => {
    const { school, learner, lessons } = await setUpClass(server);
    await watch(learner, lessons[0], 30);
    server.clock.advance(31 * DAY_MS);
    await server.sweep('study.forget-old-sittings');
    expect(await school.run(() => db().select().from(sittings))).toEqual([]);
    expect(await startOf(await school.logIn(learner.phone), lessons[0])).toBe(30_000);
  });
});

describe('courses', () => {
  test('one carries on mid-lesson, or with the next unfinished lesson', async () => {
    const { learner, course, lessons } = await setUpClass(server, [VIDEO, VIDEO, VIDEO]);
    const inCourse = () =>
      learner.call('GET /api/consumer-pc/Study/course_last_learning', {
        query: { courseId: course.id },
      });
    expect([await inCourse(), await learner.call(LAST_STUDIED)]).toEqual([null, null]);

    await watch(learner, lessons[1], 100);
    await watch(learner, lessons[0], 50);
    expect(await inCourse()).toMatchObject({
      lessonTitle: '第1讲',
      startMs: 50_000,
      progress: { lessonCount: 3, finishedCount: 1, percent: 50 },
    });
    await watch(learner, lessons[0], 100);
    expect(await learner.call(LAST_STUDIED)).toMatchObject({ lessonTitle: '第3讲', startMs: 0 });
  });

  test('progress is a person’s own, shows on the course’s card and skips removed lessons', async () => {
    const { school, learner, course, lessons } = await setUpClass(server, [VIDEO, VIDEO]);
    const classmate = await school.learner();
    await enrol(school, classmate, course);
    await watch(learner, lessons[0], 40);
    await watch(learner, lessons[1], 100);
    await school.run(() => removeLesson(lessons[1].id));

    const body = { courseId: course.id };
    expect(await learner.call(RECORDS, { body })).toEqual([
      { ...body, lessonId: lessons[0].id, percent: 40, isFinished: false },
    ]);
    expect(await classmate.call(RECORDS, { body })).toEqual([]);
    const { items } = await learner.call('GET /api/consumer-pc/Curriculum/list');
    expect(items).toMatchObject([{ progressPercent: 40 }]);
  });

  test('my courses come by recent study with the expired last, a page at a time', async () => {
    const { school, learner, lessons } = await setUpClass(server);
    const lapsing = await makeCourse(school, [VIDEO], { title: '短期班' });
    const untouched = await makeCourse(school, [VIDEO], { title: '未开始的课' });
    await makeCourse(school, [VIDEO], { title: '别人的课' });
    const expiresAt = await school.run(async () => fromNow(HOUR_MS));
    await enrol(school, learner, lapsing.course, { expiresAt });
    await enrol(school, learner, untouched.course);
    await watch(learner, lessons[0], 25);
    await watch(learner, lapsing.lessons[0], 10);
    server.clock.advance(HOUR_MS);

    expect(await learner.call(MY_COURSES, { query: { PageSize: 2 } })).toMatchObject({
      total: 3,
      items: [
        { title: '会计入门', progress: { percent: 25 }, expiresAt: null, isExpired: false },
        { title: '未开始的课', lastStudiedAt: null },
      ],
    });
    const { items } = await learner.call(MY_COURSES, { query: { PageSize: 2, PageIndex: 2 } });
    expect(items).toMatchObject([
      { title: '短期班', isExpired: true, expiresAt: expiresAt.toISOString() },
    ]);
    expect(await learner.call(LAST_STUDIED)).toMatchObject({ courseTitle: '会计入门' });
  });
});
