import fc from 'fast-check';
import {
  createAnnouncement,
  publishAnnouncement,
  takeDownAnnouncement,
} from '@server/modules/announcements';
import {
  addChapter,
  addLesson,
  createCourse,
  removeLesson,
  updateCourse,
} from '@server/modules/courses';
import { setHotWords } from '@server/modules/search';
import { setUpServer } from '@tests/support/api';

const SEARCH = 'GET /api/consumer-pc/Curriculum/SearchDataInfo';
const SEARCH_KIND = 'GET /api/consumer-pc/Curriculum/SearchDataPageList';
const HOT_WORDS = 'GET /api/consumer-oc/SearchWord/GetSearchWordList';
const HISTORY = 'GET /api/consumer-oc/SearchWord/GetSearchKeyWordHistoryList';
const REMEMBER = 'POST /api/consumer-oc/SearchWord/CreateSearchKeyWord';
const CLEAR = 'POST /api/consumer-oc/SearchWord/CleanSearchKeyWord';

const server = setUpServer({}, { withDemo: true });

async function indexed(school, change) {
  const result = await school.run(change);
  await server.drainJobs();
  return result;
}

const addCourse = (school, title, details = {}) =>
  indexed(school, () => createCourse({ title, state: 'published', ...details }));

const announce = (school, title, html) =>
  indexed(school, async () => {
    const { id } = await createAnnouncement({ title, html });
    await publishAnnouncement(id);
    return id;
  });

const search = (school, keyword) => school.guest.call(SEARCH, { query: { keyword } });
const plain = (runs) => runs.map(({ text }) => text).join('');
const marked = (runs) => runs.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
const hits = async (school, keyword) => (await search(school, keyword)).flatMap((g) => g.items);
const titles = async (school, keyword) => (await hits(school, keyword)).map((h) => plain(h.title));

describe('matching', () => {
  let school;
  beforeAll(async () => {
    school = await server.createSchool();
    await addCourse(school, '2027初级会计ＣＰＡ班 100%通关𠮷😀㎏');
  });

  test.each([
    ['级会', '2027初[级会]计ＣＰＡ班 100%通关𠮷😀㎏'],
    ['班', '2027初级会计ＣＰＡ[班] 100%通关𠮷😀㎏'],
    ['２７初', '20[27初]级会计ＣＰＡ班 100%通关𠮷😀㎏'],
    ['计cPa', '2027初级会[计ＣＰＡ]班 100%通关𠮷😀㎏'],
    [' 通关\u3000初级 ', '2027[初级]会计ＣＰＡ班 100%[通关]𠮷😀㎏'],
    ['0%', '2027初级会计ＣＰＡ班 10[0%]通关𠮷😀㎏'],
    ['𠮷😀', '2027初级会计ＣＰＡ班 100%通关[𠮷😀]㎏'],
    ['KG', '2027初级会计ＣＰＡ班 100%通关𠮷😀[㎏]'],
  ])('“%s” finds the course and marks the text as written', async (keyword, expected) => {
    expect((await hits(school, keyword)).map(({ title }) => marked(title))).toEqual([expected]);
  });

  test.each(['会级', '初级 中级', '_', '初%', '\\', "'", '1000'])(
    '“%s” finds nothing',
    async (keyword) => {
      expect(await search(school, keyword)).toEqual([]);
    },
  );

  test.each([
    [SEARCH, { keyword: ' \u3000' }, '请输入要搜索的内容'],
    [SEARCH, { keyword: '长'.repeat(51) }, '搜索内容不能超过 50 个字'],
    [SEARCH_KIND, { keyword: '会计', kind: 'cats' }, expect.stringContaining('搜索类型只能是')],
  ])('a bad request is refused with its cause (%#)', async (call, query, msg) => {
    expect(await school.guest.attempt(call, { query })).toMatchObject({ status: 400, msg });
  });
});

test('search finds exactly what a plain substring search does', async () => {
  const halfWidth = { Ａ: 'a', A: 'a', '１': '1' };
  const simplify = (text) => text.replace(/[ＡA１]/g, (character) => halfWidth[character]);
  const unit = fc.constantFrom(...'会计会计法aAＡ1１%_"{,\\😀 ');
  const text = (maxLength) =>
    fc.string({ unit, minLength: 1, maxLength, size: 'max' }).filter((one) => one.trim() !== '');

  const school = await server.createSchool();
  const drafts = fc.sample(fc.record({ title: text(8), summary: text(30) }), {
    seed: 1,
    numRuns: 30,
  });
  const courses = [];
  for (const { title, summary } of drafts)
    courses.push(await addCourse(school, title, { summary }));

  const agrees = fc.asyncProperty(text(4), async (keyword) => {
    const words = simplify(keyword).split(' ');
    const expected = courses.filter(({ title, summary }) =>
      words.every((word) => simplify(`${title} ${summary}`).includes(word)),
    );
    const query = { keyword, kind: 'course', PageSize: 100 };
    const { items } = await school.guest.call(SEARCH_KIND, { query });
    expect(items.map(({ id, title }) => [id, plain(title)]).sort()).toEqual(
      expected.map(({ id, title }) => [id, title]).sort(),
    );
  });
  await fc.assert(agrees, { seed: 2, numRuns: 100 });
});

test('a course is found by its teacher and its lessons, and the excerpt says why', async () => {
  const school = await server.createSchool();
  const { userId } = await school.owner();
  const course = await addCourse(school, '实务', { summary: '入门', teachers: [{ userId }] });
  const lesson = await indexed(school, async () => {
    const { id: chapterId } = await addChapter({ courseId: course.id, title: '第一章' });
    return addLesson({ chapterId, title: '固定资产折旧', kind: 'article', html: '<p>正文</p>' });
  });
  const excerpts = async (keyword) => (await hits(school, keyword)).map((h) => marked(h.excerpt));

  expect(await excerpts('实务')).toEqual(['入门']);
  expect(await excerpts('校长')).toEqual(['[校长]']);
  expect(await excerpts('折旧')).toEqual(['固定资产[折旧]']);

  await indexed(school, () => removeLesson(lesson.id));
  expect(await excerpts('折旧')).toEqual([]);
});

test('a match deep in a very long text is shown with the words around it', async () => {
  const school = await server.createSchool();
  const filler = Array.from({ length: 20_000 }, (_, at) => String.fromCodePoint(0x4e00 + at));
  await announce(school, '通知', `<p>${filler.join('')}请带好<b>准考证</b>${'。'.repeat(80)}</p>`);

  const [hit] = await hits(school, '准考证');
  expect(marked(hit.excerpt)).toMatch(/^….{5}请带好\[准考证\]。+…$/);
});

test('the very title ranks first, then other titles, then the rest', async () => {
  const school = await server.createSchool();
  await addCourse(school, '会计');
  await addCourse(school, '初级会计');
  await addCourse(school, '经济法', { summary: '会计考试科目' });

  expect(await titles(school, '会计')).toEqual(['会计', '初级会计', '经济法']);
});

test('results are grouped by kind, and each kind can be paged through', async () => {
  const school = await server.createSchool();
  for (let number = 1; number <= 6; number++) await addCourse(school, `会计${number}`);
  const id = await announce(school, '会计开课', '<p>正文</p>');

  const [courses, notices] = await search(school, '会计');
  expect(courses).toMatchObject({ kind: 'course', label: '课程', total: 6, items: { length: 5 } });
  expect(notices.items[0].jump.objectId).toBe(`/pages-extra/announcement/index?id=${id}`);

  const query = { keyword: '会计', kind: 'course', PageIndex: 2, PageSize: 5 };
  const { items } = await school.guest.call(SEARCH_KIND, { query });
  expect(items.map(({ product }) => product.title)).toEqual(['会计1']);
});

test('a renamed course is found by its new title only', async () => {
  const school = await server.createSchool();
  const { id } = await addCourse(school, '旧名');
  await indexed(school, () => updateCourse(id, { title: '新名' }));

  expect(await titles(school, '旧名')).toEqual([]);
  expect(await titles(school, '新名')).toEqual(['新名']);
});

test('drafts, another school’s records and what was just taken down never show', async () => {
  const school = await server.createSchool();
  await addCourse(await server.createSchool(), '会计别校');
  await addCourse(school, '会计草稿', { state: 'draft' });
  const course = await addCourse(school, '会计课程');
  const announcementId = await announce(school, '会计公告', '<p>正文</p>');
  expect(await titles(school, '会计')).toEqual(['会计课程', '会计公告']);

  await school.run(() => updateCourse(course.id, { state: 'taken-down' }));
  await school.run(() => takeDownAnnouncement(announcementId));
  expect(await search(school, '会计')).toEqual([]);
});

test('history keeps the last ten searches, and a repeated one moves to the front', async () => {
  const learner = await (await server.createSchool()).learner();
  for (const keyword of '甲乙丙丁戊己庚辛壬癸子丁')
    await learner.call(REMEMBER, { body: { keyword } });

  expect((await learner.call(HISTORY)).join('')).toBe('丁子癸壬辛庚己戊丙乙');
});

test('history belongs to one learner', async () => {
  const school = await server.createSchool();
  const [mine, theirs] = [await school.learner(), await school.learner()];
  await mine.call(REMEMBER, { body: { keyword: '会计' } });
  await theirs.call(REMEMBER, { body: { keyword: '教资' } });
  await mine.call(CLEAR);

  expect(await mine.call(HISTORY)).toEqual([]);
  expect(await theirs.call(HISTORY)).toEqual(['教资']);
  expect((await mine.attempt(HISTORY, { query: { userId: theirs.userId } })).status).toBe(403);
  expect((await school.guest.attempt(HISTORY)).status).toBe(401);
});

test('hot words keep the school’s order', async () => {
  const school = await server.createSchool();
  await school.run(() => setHotWords(['税法', '会计', '税法']));

  expect(await school.guest.call(HOT_WORDS)).toEqual(['税法', '会计']);
  expect(await (await server.createSchool()).guest.call(HOT_WORDS)).toEqual([]);
});

test('every hot word of the demo finds a course', async () => {
  const demo = await server.demoSchool();
  const words = await demo.guest.call(HOT_WORDS);

  expect(words.length).toBeGreaterThan(0);
  for (const word of words)
    expect([word, (await search(demo, word))[0]?.kind]).toEqual([word, 'course']);
});
