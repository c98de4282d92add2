import fs from 'node:fs';
import path from 'node:path';
import { eq } from 'drizzle-orm';
import { importCourseCommand } from '@server/cli/commands/import-course';
import { lessons, readCourse, removeLesson, updateCourse } from '@server/modules/courses';
import { findSubjectByName } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';
import { media, pdf, picture, setUpFolders, writeFiles } from '@tests/support/media/fixtures';
import { startS3StandIn } from '@tests/support/media/s3-stand-in';

let s3;
const server = setUpServer(async () => (s3 = await startS3StandIn()).environment);
afterAll(() => s3.close());
const makeFolder = setUpFolders();

let school;
beforeEach(async () => {
  s3.interfere = undefined;
  school = await server.createSchool();
});

const runImport = (dir, options = {}) =>
  school.inSteps(() =>
    importCourseCommand.run(
      importCourseCommand.input.parse({ dir, school: school.slug, ...options }),
    ),
  );
/** Text lessons that each hold their own path. */
const texts = (...paths) => Object.fromEntries(paths.map((name) => [`${name}.txt`, name]));
const outline = (result) => result.lessons.map((one) => `${one.chapterTitle}/${one.title}`);
const courseOf = ({ id }) => school.run(() => readCourse(id));
const editLesson = ({ id }, changes) =>
  school.run(() => db().update(lessons).set(changes).where(eq(lessons.id, id)));
const htmlOf = async ({ id }) =>
  (await school.run(() => db().select().from(lessons).where(eq(lessons.id, id))))[0].html;

describe('a first import', () => {
  test('a teacher’s folder becomes a free, published course that a learner can play', async () => {
    const result = await runImport(
      makeFolder({
        '第十章 报表/第10讲.MP3': media('variable-rate.mp3'),
        '第十章 报表/第2讲.m4a': media('aac.m4a'),
        '第二章 资产/02_存货.mp4': media('moov-at-end.mp4'),
        '第二章 资产/03 讲义.pdf': pdf(),
        '第二章 资产/04 笔记.md': '# 要点',
        '第二章 资产/._02_存货.mp4': 'litter',
        '空章/.DS_Store': 'litter',
        '封面.jpg': await picture().jpeg().toBuffer(),
        '简介.txt': Buffer.from('bbe1bcc6', 'hex'),
      }),
    );
    expect(result).toMatchObject({
      title: '会计入门',
      state: 'published',
      priceFen: 0,
      skipped: [],
    });
    expect(result.lessons).toMatchObject([
      { chapterTitle: '第二章 资产', title: '02 存货', kind: 'video', durationMs: 3000 },
      { title: '03 讲义', kind: 'pdf' },
      { title: '04 笔记', kind: 'article' },
      { chapterTitle: '第十章 报表', title: '第2讲', kind: 'audio' },
      { title: '第10讲', kind: 'audio' },
    ]);
    expect(await courseOf(result)).toMatchObject({
      intro: '<p>会计</p>',
      coverId: expect.any(String),
    });

    const learner = await school.learner();
    const courseId = result.id;
    await learner.call('POST /api/consumer-pc/Study/JoinTheCourse', { body: { courseId } });
    const { url } = await learner.call('GET /api/consumer-pc/Curriculum/playInfo', {
      query: { courseId, chapterId: result.lessons[0].id },
    });
    expect(media('moov-at-end.mp4').equals((await server.app.inject(url)).rawPayload)).toBe(true);
  });

  test('each file left out is named with its reason, and the rest imports', async () => {
    const folder = makeFolder({
      '1.mp4': media('hevc.mp4'),
      '2.mp4': media('faststart.mp4'),
      '3.txt': ' \n',
      '4.pptx': 'PK',
      '坏章/5.mkv': media('matroska.mkv'),
      'cover.png': 'no picture',
    });
    fs.symlinkSync('gone.mp4', path.join(folder, '6.mp4'));
    const result = await runImport(folder);
    expect(result.lessons.map(({ title }) => title)).toEqual(['2']);
    expect(Object.fromEntries(result.skipped.map((one) => [one.path, one.reason]))).toEqual({
      '1.mp4': expect.stringContaining('HEVC'),
      '3.txt': '文件是空的',
      '4.pptx': expect.stringContaining('另存为 PDF'),
      '坏章/5.mkv': expect.stringContaining('MKV'),
      '6.mp4': expect.stringContaining('链接已失效'),
      'cover.png': expect.stringContaining('内容不是'),
    });
  });

  test('Markdown keeps the folder’s pictures and loses scripts and outside files', async () => {
    const png = await picture().png().toBuffer();
    const folder = makeFolder({
      '../私人.png': png,
      '图/分录 1.png': png,
      '章/1.md': `![分录](<../图/分录 1.png>) ![](../../私人.png) <img src="C:\\图\\分录 1.png" onerror="x()">
![](data:image/png;base64,${png.toString('base64')}) <script>x()</script> **借** a < b`,
    });
    const result = await runImport(folder);
    const html = await htmlOf(result.lessons[0]);
    const addresses = [...html.matchAll(/src="([^"]+)"/g)].map(([, src]) =>
      src.replace('&amp;', '&'),
    );
    expect(addresses).toHaveLength(3);
    for (const url of addresses) expect((await server.app.inject(url)).statusCode).toBe(200);
    expect(html).toContain('<strong>借</strong> a &lt; b');
    expect(html).not.toContain('x()');
    expect(result).toMatchObject({
      skipped: [],
      notes: [{ reason: expect.stringContaining('私人.png') }],
    });
  });

  test('a linked folder is read once, and a loop is not followed', async () => {
    const folder = makeFolder(texts('第1章/a'));
    fs.symlinkSync(folder, path.join(folder, '第1章/回'));
    fs.symlinkSync(makeFolder(texts('b')), path.join(folder, '第2章'));
    expect(outline(await runImport(folder))).toEqual(['第1章/a', '第2章/b']);
  });

  test('a folder with nothing playable, or none at all, fails with the cause', async () => {
    const folder = makeFolder({ '1.avi': media('old.avi') });
    await expect(runImport(folder)).rejects.toThrow(/no lesson[^]*1\.avi: .*AVI/);
    await expect(runImport(makeFolder({}))).rejects.toThrow('no lesson');
    await expect(runImport(`${folder}/无`)).rejects.toThrow('There is no folder');
    await expect(runImport(`${folder}/1.avi`)).rejects.toThrow('is a file');
  });

  test('the options set the title, subject, exact price and state', async () => {
    const options = { title: '初级会计', subject: '会计', price: '19.9', draft: true };
    const result = await runImport(makeFolder(texts('1')), options);
    const subject = await school.run(() => findSubjectByName('会计'));
    expect(await courseOf(result)).toMatchObject({
      title: '初级会计',
      subjectId: subject.id,
      priceFen: 1990,
      state: 'draft',
    });
  });

  test.each(['19.999', '-1', '1e3', '1,299', '免费', ''])('the price %j is refused', (price) => {
    expect(() => runImport('.', { price })).toThrow('two decimals');
  });
});

describe('importing again', () => {
  test('adds only what is new, in its place', async () => {
    const folder = makeFolder(texts('第1章/1', '第1章/3', '第3章/2'));
    const first = await runImport(folder);
    expect(await runImport(folder)).toEqual({ ...first, added: [] });

    const second = await runImport(writeFiles(folder, texts('第1章/2', '第2章/1', '第3章/1')));
    expect(outline(second)).toEqual([
      '第1章/1',
      '第1章/2',
      '第1章/3',
      '第2章/1',
      '第3章/1',
      '第3章/2',
    ]);
    expect(second.lessons).toEqual(expect.arrayContaining(first.lessons));
  });

  test('leaves what staff renamed, reordered, removed and priced', async () => {
    const folder = makeFolder(texts('章/1', '章/2', '章/4', '章/5'));
    const first = await runImport(folder, { price: '99' });
    await editLesson(first.lessons[0], { title: '改名', position: 9 });
    await school.run(() => removeLesson(first.lessons[3].id));
    await school.run(() =>
      updateCourse(first.id, { title: '新', priceFen: 1, state: 'taken-down' }),
    );

    const second = await runImport(writeFiles(folder, texts('章/3')), { price: '99' });
    expect(outline(second)).toEqual(['章/2', '章/3', '章/4', '章/改名']);
    expect(second).toMatchObject({ title: '新', priceFen: 1, state: 'taken-down' });
  });

  test('applies a new price, and publishes a draft only when told', async () => {
    const folder = makeFolder(texts('1'));
    await runImport(folder, { draft: true });
    expect(await runImport(folder, { price: '¥5' })).toMatchObject({
      priceFen: 500,
      state: 'draft',
    });
    expect(await runImport(folder, { publish: true })).toMatchObject({
      priceFen: 500,
      state: 'published',
    });
  });

  test('knows a moved folder, a renamed chapter and renumbered files', async () => {
    const folder = makeFolder(texts('旧章/1', '旧章/2'));
    const first = await runImport(folder);
    const moved = `${folder}（整理）`;
    fs.renameSync(folder, moved);
    fs.renameSync(`${moved}/旧章`, `${moved}/新章`);
    fs.renameSync(`${moved}/新章/2.txt`, `${moved}/新章/3.txt`);

    const second = await runImport(writeFiles(moved, { '新章/2.txt': '插入的一讲' }));
    expect(second).toMatchObject({ id: first.id, added: [{ path: '新章/2.txt' }] });
    expect(second.lessons).toEqual([
      first.lessons[0],
      expect.objectContaining({ id: second.added[0].id, chapterTitle: '旧章' }),
      first.lessons[1],
    ]);
  });

  test('takes a namesake with other lessons, or a copy under another name, as another course', async () => {
    const first = await runImport(makeFolder(texts('须知', '会计')));
    expect((await runImport(makeFolder(texts('须知', '教资')))).id).not.toBe(first.id);
    expect((await runImport(makeFolder(texts('须知', '会计'), '二班'))).id).not.toBe(first.id);
  });

  test('into another school makes that school its own course', async () => {
    const folder = makeFolder(texts('1'));
    const first = await runImport(folder);
    school = await server.createSchool();
    expect((await runImport(folder)).id).not.toBe(first.id);
  });

  test('names a file that has changed, and keeps its lesson', async () => {
    const folder = makeFolder(texts('1'));
    const first = await runImport(folder);
    const second = await runImport(writeFiles(folder, { '1.txt': '改过' }));
    expect(second).toMatchObject({ lessons: first.lessons, notes: [{ path: '1.txt' }] });
  });

  test('finishes a run that stopped halfway', async () => {
    const folder = makeFolder({ ...texts('1', '3'), '2.mp4': media('faststart.mp4') });
    s3.interfere = () => 403;
    await expect(runImport(folder)).rejects.toThrow('文件存储暂时不可用');
    s3.interfere = undefined;
    const result = await runImport(folder);
    expect(result).toMatchObject({
      state: 'published',
      added: [{ path: '2.mp4' }, { path: '3.txt' }],
    });
    expect(result.lessons).toHaveLength(3);
  });

  // With TEST_DATABASE_URL set, the two runs truly overlap.
  test('at the same time makes one course with each lesson once', async () => {
    const folder = makeFolder(texts('甲/1', '甲/2', '乙/1'));
    const [one, other] = await Promise.all([runImport(folder), runImport(folder)]);
    expect(one.id).toBe(other.id);
    expect(one.lessons).toHaveLength(3);
  });
});
