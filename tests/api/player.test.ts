import { updateCourse } from '@server/modules/courses';
import { revokeEntitlements } from '@server/modules/entitlements';
import { demoFile } from '@server/modules/files';
import { HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import {
  ARTICLE,
  enrol,
  makeCourse,
  openSitting,
  PLAY_INFO,
  playInfo,
  setUpClass,
  VIDEO,
} from '@tests/support/api/study';

const TRIAL = 'GET /api/consumer-pc/Curriculum/try_video_playinfo';
const RENEW = 'GET /api/consumer-pc/Curriculum/mp4_playurl';
const PREPARE = 'GET /api/consumer-pc/Curriculum/prePlayInfo/{preResId}';

const server = setUpServer();

/** The answers of every call that can give a lesson's content. */
async function askEveryWay(person, lesson) {
  const query = { courseId: lesson.courseId, chapterId: lesson.id };
  return [
    await person.attempt(PLAY_INFO, { query }),
    await person.attempt(PREPARE, { params: { preResId: lesson.id } }),
    await person.attempt(TRIAL, { query }),
    await person.attempt(RENEW, { query: { resourceId: lesson.id } }),
  ];
}

const statusesFor = async (person, lesson) =>
  (await askEveryWay(person, lesson)).map(({ status }) => status);

test('a stored video’s address outlasts the lesson, then expires and can be renewed', async () => {
  const school = await server.createSchool();
  const learner = await school.learner();
  const file = await school.inSteps(() => demoFile('video-double-entry'));
  const { course, lessons } = await makeCourse(school, [{ kind: 'video', fileId: file.id }]);
  await enrol(school, learner, course);
  const fetchStart = async (url) =>
    (await server.app.inject({ url, headers: { range: 'bytes=0-99' } })).statusCode;

  const info = await playInfo(learner, lessons[0]);
  expect(info).toMatchObject({ kind: 'video', durationMs: file.durationMs, next: null });
  server.clock.advance(2 * file.durationMs + HOUR_MS);
  expect(await fetchStart(info.url)).toBe(206);
  server.clock.set(info.expiresAt);
  expect(await fetchStart(info.url)).toBe(403);

  const renewed = await learner.call(RENEW, { query: { resourceId: lessons[0].id } });
  expect(await fetchStart(renewed.url)).toBe(206);
});

test('a CDN’s address is given as it is, and HLS is known by its path', async () => {
  const url = 'https://cdn.example.com/a/index.M3U8?key=1';
  const { learner, lessons } = await setUpClass(server, [{ ...VIDEO, url }, VIDEO, ARTICLE]);
  expect(await playInfo(learner, lessons[0])).toMatchObject({ url, isHls: true, expiresAt: null });
  expect(await playInfo(learner, lessons[1])).toMatchObject({ url: VIDEO.url, isHls: false });
  expect(await playInfo(learner, lessons[2])).toMatchObject({ url: null, html: ARTICLE.html });
});

test('no call gives a lesson to someone without a live entitlement', async () => {
  const { school, learner, course, lessons } = await setUpClass(server, [VIDEO, ARTICLE]);
  const [stranger, lapsed, refunded] = [
    await school.learner(),
    await school.learner(),
    await school.learner(),
  ];
  await enrol(school, lapsed, course, { expiresAt: server.clock.now() });
  await enrol(school, refunded, course);
  await school.run(() => revokeEntitlements({ userId: refunded.userId, productId: course.id }));
  const outsider = await (await server.createSchool()).learner();

  for (const lesson of lessons) {
    expect(await statusesFor(learner, lesson)).toEqual([200, 200, 200, 200]);
    expect(await statusesFor(school.guest, lesson)).toEqual([401, 401, 403, 403]);
    expect(await statusesFor(outsider, lesson)).toEqual([404, 404, 404, 404]);
    for (const person of [stranger, lapsed, refunded]) {
      const msg = person === lapsed ? '课程已到期' : '加入课程后才能学习本课时';
      const refusal = { status: 403, msg, data: { reason: 'lesson-locked' } };
      expect(await askEveryWay(person, lesson)).toEqual(Array(4).fill(refusal));
    }
  }
});

test('a lesson cannot be opened through another course', async () => {
  const { school, learner, course } = await setUpClass(server);
  const other = await makeCourse(school, [VIDEO]);
  const query = { courseId: course.id, chapterId: other.lessons[0].id };
  expect(await learner.attempt(PLAY_INFO, { query })).toMatchObject({ status: 404 });
});

test('guests play a trial lesson until its course is withdrawn, and owners beyond that', async () => {
  const contents = [{ ...VIDEO, isTrial: true }, VIDEO];
  const { school, learner, course, lessons } = await setUpClass(server, contents);
  const query = { courseId: course.id, chapterId: lessons[0].id };
  expect(await school.guest.call(TRIAL, { query })).toMatchObject({
    url: VIDEO.url,
    ticket: null,
    next: { title: '第2讲', isLocked: true },
  });

  await school.run(() => updateCourse(course.id, { state: 'taken-down' }));
  expect(await statusesFor(school.guest, lessons[0])).toEqual([401, 401, 410, 410]);
  expect(await statusesFor(learner, lessons[1])).toEqual([200, 200, 200, 200]);
});

test('a draft’s trial lesson is nobody’s', async () => {
  const school = await server.createSchool();
  const { lessons } = await makeCourse(school, [{ ...VIDEO, isTrial: true }], { state: 'draft' });
  expect(await statusesFor(await school.learner(), lessons[0])).toEqual([404, 404, 404, 404]);
});

test('without a lesson named, the first opens, and later the one left off', async () => {
  const { school, learner, course, lessons } = await setUpClass(server, [VIDEO, VIDEO]);
  const open = (courseId) => learner.attempt(PLAY_INFO, { query: { courseId } });
  expect((await open(course.id)).data).toMatchObject({ title: '第1讲', startMs: 0 });

  const sitting = await openSitting(learner, lessons[1]);
  server.clock.advance(42_000);
  await sitting.send([[0, 42]]);
  expect((await open(course.id)).data).toMatchObject({ title: '第2讲', startMs: 42_000 });

  const empty = await makeCourse(school, []);
  expect(await open(empty.course.id)).toMatchObject({ status: 404, msg: '这门课程还没有课时' });
});
