import { setUpServer } from '@tests/support/api';
import {
  ARTICLE,
  makeCourse,
  openSitting,
  playInfo,
  setUpClass,
  VIDEO,
} from '@tests/support/api/study';

const server = setUpServer();

/** A class of two videos of 100 seconds, and an editor of its course. */
async function setUp() {
  const scene = await setUpClass(server, [VIDEO, VIDEO]);
  const { course, learner, school } = scene;
  const owner = await school.owner();
  const at = (entry?) => ({ id: course.id, entryId: entry?.id });
  const outline = () => owner.call('GET /api/admin/courses/{id}/outline', { params: at() });

  return {
    ...scene,
    owner,
    at,
    outline,
    addChapter: (title) =>
      owner.call('POST /api/admin/courses/{id}/sections', {
        params: at(),
        body: { level: 'chapter', title },
      }),
    remove: (entry) =>
      owner.attempt('DELETE /api/admin/courses/{id}/outline/{entryId}', { params: at(entry) }),
    async move(entry, parentId, index, stamp?) {
      const body = { parentId, index, orderStamp: stamp ?? (await outline()).orderStamp };
      return owner.attempt('POST /api/admin/courses/{id}/outline/{entryId}/move', {
        params: at(entry),
        body,
      });
    },
    edit(lesson, changes) {
      const body = { ...lesson, source: 'url', ...changes };
      return owner.attempt('PUT /api/admin/courses/{id}/lessons/{entryId}', {
        params: at(lesson),
        body,
      });
    },
    async watch(lesson, from, to) {
      const sitting = await openSitting(learner, lesson);
      server.clock.advance((to - from) * 1000);
      await sitting.send([[from, to]]);
    },
    async percent() {
      const info = await learner.call('GET /api/consumer-pc/Curriculum/courseinfo', {
        query: { id: course.id },
      });
      expect(info.access.state).toBe('active');
      return info.progressPercent;
    },
    async catalogue() {
      const chapters = await learner.call('GET /api/consumer-pc/Curriculum/cataloglist', {
        query: { courseId: course.id },
      });
      return chapters.map(({ title, lessons }) => [title, ...lessons.map((one) => one.title)]);
    },
  };
}

test('lessons and chapters move, also across chapters, and progress moves with them', async () => {
  const { lessons, addChapter, move, watch, percent, catalogue, outline } = await setUp();
  await watch(lessons[0], 0, 100);
  const chapter = await addChapter('第二章');
  await move(lessons[0], chapter.id, 0);
  await move(chapter, (await outline()).entries[0].id, 0);

  expect(await catalogue()).toEqual([
    ['第二章', '第1讲'],
    ['第一章', '第2讲'],
  ]);
  expect(await percent()).toBe(50);
});

test('a move in a stale order, to the wrong level or into another course changes nothing', async () => {
  const { school, lessons, move, outline, catalogue } = await setUp();
  const { orderStamp } = await outline();
  const [{ chapterId }] = lessons;
  const [foreign] = (await makeCourse(school, [ARTICLE])).lessons;
  await move(lessons[1], chapterId, 0);

  expect((await move(lessons[0], chapterId, 0, orderStamp)).data.reason).toBe('edit-conflict');
  expect((await move(lessons[0], null, 0)).msg).toBe('课时只能放在章节里');
  expect((await move(lessons[0], foreign.chapterId, 0)).status).toBe(404);
  expect((await move(foreign, chapterId, 0)).status).toBe(404);
  expect(await catalogue()).toEqual([['第一章', '第2讲', '第1讲']]);
});

test('a lesson removed with its chapter comes back with everyone’s progress', async () => {
  const { owner, at, lessons, addChapter, move, remove, watch, percent, catalogue } = await setUp();
  await watch(lessons[0], 0, 100);
  const chapter = await addChapter('第二章');
  await move(lessons[0], chapter.id, 0);
  await remove(chapter);
  expect(await catalogue()).toEqual([['第一章', '第2讲']]);
  expect((await remove(lessons[1])).msg).toContain('至少要保留一个课时');

  await owner.call('POST /api/admin/courses/{id}/lessons/{entryId}/restore', {
    params: at(lessons[0]),
  });
  expect(await catalogue()).toHaveLength(2);
  expect(await percent()).toBe(50);
});

test('editing a course and taking it down leave its learners their access and progress', async () => {
  const { owner, at, learner, lessons, watch, percent } = await setUp();
  await watch(lessons[0], 0, 60);
  const details = await owner.call('GET /api/admin/courses/{id}', { params: at() });
  const body = { ...details, priceFen: 9900, password: 'new', validUntil: '2020-01-01' };
  await owner.call('PUT /api/admin/courses/{id}', { params: at(), body });
  await owner.call('POST /api/admin/courses/{id}/take-down', { params: at() });

  expect(await percent()).toBe(30);
  expect((await playInfo(learner, lessons[0])).startMs).toBe(60_000);
});

test.each([
  ['longer', 400_000, 60_000],
  ['shorter', 40_000, 0],
])(
  'a %s video takes no progress away, and resumes within its length',
  async (_, durationMs, startMs) => {
    const { learner, lessons, edit, watch, percent } = await setUp();
    await watch(lessons[0], 0, 100);
    await watch(lessons[1], 20, 60);
    const replacement = { url: 'https://cdn.example.com/b.mp4', durationMs };
    for (const lesson of lessons) await edit(lesson, replacement);

    expect(await percent()).toBe(70);
    expect(await playInfo(learner, lessons[1])).toMatchObject({ ...replacement, startMs });
    for (const lesson of lessons) await watch(lesson, 20, 25);
    expect(await percent()).toBe(durationMs > 100_000 ? 70 : 75);
  },
);

test('a lesson is not saved over a newer edit, blank, or with a file that is not there', async () => {
  const { lessons, edit } = await setUp();
  await edit(lessons[0], { title: '导论' });
  expect((await edit(lessons[0], { title: '绪论' })).data.reason).toBe('edit-conflict');
  expect((await edit(lessons[1], { kind: 'article', html: '<p> </p>' })).msg).toBe('请填写正文');
  expect((await edit(lessons[1], { source: 'file', fileId: lessons[0].id })).msg).toContain(
    '文件不存在',
  );
});

test('search follows renames, removals and taking down', async () => {
  const { school, owner, at, lessons, edit, remove } = await setUp();
  async function hitsFor(keyword) {
    await server.drainJobs();
    const query = { keyword, kind: 'course' };
    return (
      await school.guest.call('GET /api/consumer-pc/Curriculum/SearchDataPageList', { query })
    ).total;
  }
  await edit(lessons[0], { title: '固定资产' });
  expect(await hitsFor('固定资产')).toBe(1);
  await remove(lessons[0]);
  expect(await hitsFor('固定资产')).toBe(0);

  const details = await owner.call('GET /api/admin/courses/{id}', { params: at() });
  await owner.call('PUT /api/admin/courses/{id}', {
    params: at(),
    body: { ...details, title: '税法' },
  });
  expect([await hitsFor('会计入门'), await hitsFor('税法')]).toEqual([0, 1]);
  await owner.call('POST /api/admin/courses/{id}/take-down', { params: at() });
  expect(await hitsFor('税法')).toBe(0);
});
