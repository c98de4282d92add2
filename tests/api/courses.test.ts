import {
  addChapter,
  addLesson,
  addStage,
  createCourse,
  findDemoCourse,
  removeLesson,
  updateCourse,
} from '@server/modules/courses';
import { createSubject } from '@server/modules/subjects';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';

const LIST = 'GET /api/consumer-pc/Curriculum/list';
const INFO = 'GET /api/consumer-pc/Curriculum/courseinfo';
const CATALOGUE = 'GET /api/consumer-pc/Curriculum/cataloglist';
const STAGES = 'GET /api/consumer-pc/Curriculum/courseInfoStageList';
const RELATED = 'GET /api/consumer-pc/Curriculum/GetRecommendList';
const TAGS = 'GET /api/ProductCenter/Tag/GetListAsync';
const JOIN = 'POST /api/consumer-pc/Study/JoinTheCourse';

const server = setUpServer({}, { withDemo: true });

const titlesOf = (items) => items.map(({ title }) => title);

/** The status of each call that reads one course. */
const statusesOf = (client, id) =>
  Promise.all(
    [INFO, CATALOGUE, STAGES, RELATED].map(
      async (name) => (await client.attempt(name, { query: { id, courseId: id } })).status,
    ),
  );

describe('the course list', () => {
  let school, accounting, law, courses;
  const listed = async (query) => titlesOf((await school.guest.call(LIST, { query })).items);

  beforeAll(async () => {
    school = await server.createSchool();
    accounting = await school.run(() => createSubject({ name: '会计' }));
    law = await school.run(() => createSubject({ name: '经济法', parentId: accounting.id }));
    courses = {};
    for (const details of [
      { title: '免费', subjectId: accounting.id, tags: ['零基础'], weight: 1 },
      { title: '便宜', subjectId: law.id, priceFen: 100, classType: 'sprint' },
      { title: '昂贵', subjectId: law.id, priceFen: 900, tags: ['零基础', '押题'] },
      { title: '密码', password: 'secret' },
      { title: '草稿', state: 'draft', subjectId: law.id, tags: ['未公开'] },
      { title: '下架', state: 'taken-down', subjectId: law.id },
    ]) {
      courses[details.title] = await publishCourse(school, details);
    }
  });

  test('holds published courses only, a page at a time', async () => {
    expect(await listed({})).toEqual(['免费', '密码', '昂贵', '便宜']);
    const page = await school.guest.call(LIST, { query: { PageIndex: 2, PageSize: 3 } });
    expect(page).toMatchObject({ total: 4, items: [{ title: '便宜', extent: '1 课时' }] });
  });

  test('filters by subject subtree, price, class type and tag', async () => {
    expect(await listed({ subjectId: accounting.id })).toEqual(['免费', '昂贵', '便宜']);
    expect(await listed({ subjectId: law.id })).toEqual(['昂贵', '便宜']);
    expect(await listed({ price: 'free' })).toEqual(['免费']);
    expect(await listed({ price: 'paid', classType: 'sprint' })).toEqual(['便宜']);
    const tags = await school.guest.call(TAGS);
    expect(tags.map(({ name }) => name)).toEqual(['零基础', '押题']);
    expect(await listed({ tagId: tags[0].id })).toEqual(['免费', '昂贵']);
  });

  test('sorts by price, age and real learners', async () => {
    const learner = await school.learner();
    await learner.call(JOIN, { body: { courseId: courses.免费.id } });
    expect(await listed({ price: 'paid', sort: 'cheapest' })).toEqual(['便宜', '昂贵']);
    expect(await listed({ sort: 'dearest', PageSize: 1 })).toEqual(['昂贵']);
    expect(await listed({ sort: 'newest', PageSize: 1 })).toEqual(['密码']);

    const query = { sort: 'popular', PageSize: 1 };
    expect((await learner.call(LIST, { query })).items).toMatchObject([
      { title: '免费', learnerCount: 1, isOwned: true },
    ]);
    expect((await school.guest.call(LIST, { query })).items).toMatchObject([{ isOwned: false }]);
  });

  test('recommends the nearest subject first, and nothing that is already owned', async () => {
    const learner = await school.learner();
    const input = { query: { courseId: courses.便宜.id } };
    expect(titlesOf(await learner.call(RELATED, input))).toEqual(['昂贵', '免费']);
    await learner.call(JOIN, { body: { courseId: courses.免费.id } });
    expect(titlesOf(await learner.call(RELATED, input))).toEqual(['昂贵']);
  });

  test('hides a draft, and everything from another school', async () => {
    const { guest: outsider } = await server.createSchool();
    expect(await statusesOf(school.guest, courses.草稿.id)).toEqual([404, 404, 404, 404]);
    expect(await statusesOf(outsider, courses.免费.id)).toEqual([404, 404, 404, 404]);
    expect(await outsider.call(LIST)).toEqual({ items: [], total: 0 });
  });

  test('says that there is a password, but never which', async () => {
    const info = await school.guest.call(INFO, { query: { id: courses.密码.id } });
    expect(info.hasPassword).toBe(true);
    expect(JSON.stringify(info)).not.toContain('secret');
  });
});

test('a course that is taken down or made dearer stays open to its learners alone', async () => {
  const school = await server.createSchool();
  const { id } = await publishCourse(school);
  const [learner, latecomer] = [await school.learner(), await school.learner()];
  await learner.call(JOIN, { body: { courseId: id } });
  await school.run(() => updateCourse(id, { state: 'taken-down', priceFen: 9900 }));

  expect(await statusesOf(learner, id)).toEqual([200, 200, 200, 200]);
  expect(await learner.call(INFO, { query: { id } })).toMatchObject({ isOwned: true });
  expect(await statusesOf(latecomer, id)).toEqual([410, 410, 410, 410]);
  await expect(school.run(() => updateCourse(id, { state: 'draft' }))).rejects.toThrow(
    '请改为下架',
  );
});

test('the catalogue is in order, without content, removed lessons or empty chapters', async () => {
  const school = await server.createSchool();
  const { id: courseId, chapter, lesson } = await publishCourse(school);
  const video = { kind: 'video', url: 'https://cdn.example.com/a.m3u8', durationMs: 60_000 };
  const { stage, opening } = await school.run(async () => {
    const stage = await addStage({ courseId, title: '导学', position: -1 });
    const first = await addChapter({ courseId, stageId: stage.id, title: '开学' });
    const opening = await addLesson({
      ...video,
      chapterId: first.id,
      title: '第一课',
      isTrial: true,
    });
    await addChapter({ courseId, title: '空章节' });
    await removeLesson((await addLesson({ ...video, chapterId: chapter.id, title: '旧课' })).id);
    return { stage, opening };
  });

  const catalogue = await school.guest.call(CATALOGUE, { query: { courseId } });
  expect(titlesOf(catalogue)).toEqual(['开学', '第一章']);
  expect(catalogue.flatMap(({ lessons }) => lessons)).toEqual([
    { id: opening.id, title: '第一课', kind: 'video', durationMs: 60_000, isTrial: true },
    { id: lesson.id, title: '会计等式', kind: 'article', durationMs: null, isTrial: false },
  ]);
  expect(await school.guest.call(STAGES, { query: { courseId } })).toEqual([
    { id: stage.id, title: '导学', lessonCount: 1 },
    { id: chapter.stageId, title: '第一阶段', lessonCount: 1 },
  ]);
  expect(await school.guest.call(INFO, { query: { id: courseId } })).toMatchObject({
    lessonCount: 2,
    durationMs: 60_000,
  });
});

describe('building a course', () => {
  test('sanitises its intro and its articles', async () => {
    const school = await server.createSchool();
    const html = '<p onclick="x()">正文</p><script>x()</script>';
    const { intro, chapter } = await publishCourse(school, { intro: html });
    const article = { chapterId: chapter.id, title: '图文', kind: 'article', html };
    expect(intro).toBe('<p>正文</p>');
    expect((await school.run(() => addLesson(article))).html).toBe('<p>正文</p>');
  });

  test.each([
    [{ title: ' ' }, '不能为空'],
    [{ priceFen: -1 }, '不能小于 0'],
    [{ validDays: 30, validUntil: '2028-01-01' }, '只能设置一个'],
    [{ classType: 'unknown' }, '没有“unknown”这个选项'],
    [{ coverId: crypto.randomUUID() }, '封面必须是已上传的图片'],
    [{ teachers: [{ userId: crypto.randomUUID() }] }, '讲师必须是本校员工'],
  ])('refuses the details %j', async (details, message) => {
    const school = await server.createSchool();
    await expect(school.run(() => createCourse({ title: '课', ...details }))).rejects.toThrow(
      message,
    );
  });

  test.each([
    [{ kind: 'video' }, '文件、图文或网址中的一种'],
    [{ kind: 'video', url: 'ftp://example.com/a.mp4' }, 'http://'],
    [{ kind: 'article', url: 'https://example.com/' }, '必须有正文'],
    [{ kind: 'pdf', fileId: crypto.randomUUID() }, '文件不存在'],
  ])('refuses the lesson %j', async (content, message) => {
    const school = await server.createSchool();
    const { chapter } = await publishCourse(school);
    const lesson = { chapterId: chapter.id, title: '课时', ...content };
    await expect(school.run(() => addLesson(lesson))).rejects.toThrow(message);
  });
});

test('the demo’s locked course opens with the password that its intro states', async () => {
  const demo = await server.demoSchool();
  const { id } = await demo.run(() => findDemoCourse('teacher-interview'));
  const learner = await demo.learner();
  const before = await learner.call(INFO, { query: { id } });
  const [, password] = before.intro.match(/演示密码：<strong>(\w+)/);
  await learner.call('POST /api/consumer-pc/Curriculum/check_course_password', {
    body: { courseId: id, password },
  });

  expect(await learner.call(INFO, { query: { id } })).toMatchObject({
    isOwned: true,
    learnerCount: before.learnerCount + 1,
    teachers: [{ name: '演示讲师' }],
  });
}, 60_000);
