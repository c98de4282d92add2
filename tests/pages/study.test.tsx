import CoursePlayPage from '@app/pages-course/pages-course-play/pages-course-play';
import StudyPage from '@app/pages/study/index';
import {
  call,
  DEMO,
  mountPage,
  newLearner,
  sharedServer,
  tourStopOf,
  waitFor,
} from '@tests/support/pages';

const demoCourseId = () => new URLSearchParams(tourStopOf(CoursePlayPage).query).get('courseId');

/** jsdom plays nothing, so the test moves the playhead and fires the element's events. */
async function findVideo(page, title) {
  const video = await page.findByLabelText(title, { selector: 'video' });
  await waitFor(() => expect(video.src).not.toBe(''));
  const fire = (type) => page.fireEvent(video, new Event(type));
  fire('loadedmetadata');
  return { video, fire };
}

test('the study tab of a new learner leads to the courses', async () => {
  const page = await mountPage(StudyPage, { account: await newLearner(sharedServer) });
  await page.waitFor('还没有课程');
  await page.tap('去选课');
  expect(page.navigations.at(-1).url).toBe('/pages/select-course/select-course');
});

test('the study tab shows progress, and carries on with the last lesson', async () => {
  const page = await mountPage(StudyPage, { account: DEMO.learner });
  await page.waitFor('1/7 课时');
  await page.waitFor('上次学到');
  await page.tap('继续学习');
  expect(page.navigations.at(-1).url).toContain(`pages-course-play?courseId=${demoCourseId()}`);
});

test('a paused lesson opens again at the same second', async () => {
  const account = await newLearner(sharedServer);
  const query = { courseId: demoCourseId() };
  const { token } = account;
  await call(sharedServer, 'POST /api/consumer-pc/Study/JoinTheCourse', { body: query, token });

  const first = await mountPage(CoursePlayPage, { account, query });
  const { video, fire } = await findVideo(first, '会计要素与会计等式');
  fire('play');
  video.currentTime = 31;
  fire('timeupdate');
  fire('pause');
  const readPoint = () =>
    call(sharedServer, 'GET /api/consumer-pc/Study/course_last_learning', { query, token });
  await waitFor(async () => expect(await readPoint()).toMatchObject({ startMs: 31_000 }));

  const second = await mountPage(CoursePlayPage, { account, query });
  await second.waitFor('上次学到 00:31');
  const resumed = (await findVideo(second, '会计要素与会计等式')).video;
  expect(resumed.currentTime).toBe(31);
  await second.tap('从头播放');
  expect(resumed.currentTime).toBe(0);
});

test('a locked lesson says why, and leads to the course’s details', async () => {
  const query = { courseId: demoCourseId() };
  const page = await mountPage(CoursePlayPage, { account: await newLearner(sharedServer), query });
  await page.tap('借贷记账法');
  await page.waitFor('加入课程后才能学习本课时');
  await page.tap('查看课程详情');
  expect(page.navigations.at(-1).url).toContain(`course-details-page?id=${query.courseId}`);
});
