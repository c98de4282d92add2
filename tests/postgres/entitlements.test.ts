import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';

const server = setUpServer();

const atOnce = (times, action) => Promise.all(Array.from({ length: times }, action));

test('three learners who each join six times at once are granted and counted once', async () => {
  const school = await server.createSchool();
  const { id } = await publishCourse(school);
  const learners = await atOnce(3, () => school.learner());

  await atOnce(18, (_, index) =>
    learners[index % 3].call('POST /api/consumer-pc/Study/JoinTheCourse', {
      body: { courseId: id },
    }),
  );

  const owner = await school.owner();
  expect((await owner.call('GET /api/admin/entitlements')).total).toBe(3);
  expect(
    await owner.call('GET /api/consumer-pc/Curriculum/courseinfo', { query: { id } }),
  ).toMatchObject({ learnerCount: 3 });
});

test('wrong course passwords sent at once still get five tries', async () => {
  const school = await server.createSchool();
  const { id: courseId } = await publishCourse(school, { password: 'secret' });
  const learner = await school.learner();

  const answers = await atOnce(12, () =>
    learner.attempt('POST /api/consumer-pc/Curriculum/check_course_password', {
      body: { courseId, password: 'wrong' },
    }),
  );

  expect(answers.filter(({ status }) => status === 400)).toHaveLength(5);
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(7);
});

test('a bulk grant and its learners joining at the same moment all succeed, counted once', async () => {
  const school = await server.createSchool();
  const { id } = await publishCourse(school);
  const learners = await atOnce(8, () => school.learner());
  const owner = await school.owner();
  const audience = { of: 'selection', userIds: learners.map(({ userId }) => userId) };

  await Promise.all([
    owner.call('POST /api/admin/learners/grant', { body: { audience, productId: id } }),
    ...learners.map((learner) =>
      learner.call('POST /api/consumer-pc/Study/JoinTheCourse', { body: { courseId: id } }),
    ),
  ]);

  expect(
    await owner.call('GET /api/consumer-pc/Curriculum/courseinfo', { query: { id } }),
  ).toMatchObject({ learnerCount: 8 });
});
