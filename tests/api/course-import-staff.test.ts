import fs from 'node:fs';
import path from 'node:path';
import { eq, isNull } from 'drizzle-orm';
import { importCourse } from '@server/modules/course-import';
import { scanFolder } from '@server/modules/course-import/scan-folder';
import {
  addStage,
  createCourse,
  lessons,
  listLessons,
  listTeachers,
  readCourse,
  stages,
} from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';
import { uploadWhole } from '@tests/support/api/uploads';
import { pdf, picture, setUpFolders, writeFiles } from '@tests/support/media/fixtures';

const server = setUpServer();
const makeFolder = setUpFolders();

const PLAN = 'POST /api/admin/course-imports/plan';
const BEGIN = 'POST /api/admin/course-imports';
const TAKE = 'POST /api/admin/course-imports/{courseId}/files';

/** A folder as the console sends it. */
async function list(location) {
  const { files } = await scanFolder(location);
  const folder = {
    name: path.basename(location),
    files: [...files].map(([path, { fingerprint }]) => ({ path, fingerprint })),
  };
  async function upload(staff, file) {
    const bytes = fs.readFileSync(path.join(location, file));
    const visibility = file.endsWith('.png') ? 'public' : 'private';
    return (await uploadWhole(staff, path.basename(file), bytes, visibility)).id;
  }
  async function take(staff, courseId, file, pictures = []) {
    const body = { folder, path: file, fileId: await upload(staff, file), pictures };
    return staff.call(TAKE, { params: { courseId }, body });
  }
  return { folder, upload, take };
}

async function teacherWith(files) {
  const school = await server.createSchool();
  const teacher = await school.staff(['courses.manage']);
  const location = makeFolder(files);
  return { school, teacher, location, ...(await list(location)) };
}

test('the plan orders the lessons and says why a file is left out', async () => {
  const files = { '第一章/第10讲.txt': '十', '第一章/第2讲.txt': '二', '课件.pptx': '片' };
  const { teacher, folder } = await teacherWith(files);
  expect(await teacher.call(PLAN, { body: { folder } })).toMatchObject({
    title: '会计入门',
    chapters: [{ title: '第一章', lessons: [{ title: '第2讲' }, { title: '第10讲' }] }],
    skipped: [{ path: '课件.pptx', reason: '不支持 Office 文档，请另存为 PDF' }],
  });
});

test('files taken in any order, or twice, make one draft taught by the teacher', async () => {
  const cover = await picture().png().toBuffer();
  const files = { '封面.png': cover, '简介.txt': '零基础', '1.txt': '一', '2.pdf': pdf() };
  const { school, teacher, folder, take } = await teacherWith(files);
  const { courseId } = await teacher.call(BEGIN, { body: { folder } });
  for (const file of ['2.pdf', '封面.png', '1.txt', '简介.txt', '2.pdf']) {
    await take(teacher, courseId, file);
  }

  expect(await school.run(() => readCourse(courseId))).toMatchObject({
    state: 'draft',
    intro: '<p>零基础</p>',
    coverId: expect.any(String),
  });
  expect(await school.run(() => listLessons(courseId))).toMatchObject([
    { title: '1', kind: 'article' },
    { title: '2', kind: 'pdf' },
  ]);
  expect(await school.run(() => listTeachers([courseId]))).toMatchObject([{ id: teacher.userId }]);
});

test('an article asks for the pictures that it shows, and notes those that are missing', async () => {
  const image = await picture().png().toBuffer();
  const files = { '1.md': '![](图/甲.png) ![](丢了.png)', '图/甲.png': image, '图/乙.png': image };
  const { school, teacher, folder, upload, take } = await teacherWith(files);
  const { courseId } = await teacher.call(BEGIN, { body: { folder } });
  expect((await take(teacher, courseId, '1.md')).neededPictures).toEqual(['图/甲.png']);

  const fileId = await upload(teacher, '图/甲.png');
  const { notes } = await take(teacher, courseId, '1.md', [{ path: '图/甲.png', fileId }]);
  expect(notes).toEqual([{ path: '1.md', reason: expect.stringContaining('丢了.png') }]);
  expect(await school.run(() => db().select().from(lessons))).toMatchObject([
    { html: expect.stringContaining(fileId) },
  ]);
});

test('a folder that the command imported is recognised, and only its new file is due', async () => {
  const { school, teacher, location } = await teacherWith({ '1.txt': '一', '2.txt': '二' });
  const { id: courseId } = await school.inSteps(() => importCourse(location));
  const { folder } = await list(writeFiles(location, { '3.txt': '三' }));
  const owner = await school.owner();

  expect((await teacher.call(PLAN, { body: { folder } })).earlierCourse).toBeNull();
  expect((await owner.call(PLAN, { body: { folder } })).earlierCourse.id).toBe(courseId);
  const { chapters } = await owner.call(PLAN, { body: { folder, courseId } });
  expect(chapters[0].lessons.map(({ state }) => state)).toEqual(['imported', 'imported', 'new']);
});

test('a copy, under another name, of a folder that the console imported is another course', async () => {
  const files = { '1.txt': '一' };
  const { school, teacher, folder, take } = await teacherWith(files);
  const { courseId } = await teacher.call(BEGIN, { body: { folder } });
  await take(teacher, courseId, '1.txt');
  const copy = await school.inSteps(() => importCourse(makeFolder(files, '另一门课')));
  expect(copy.id).not.toBe(courseId);
});

test('a folder added to a course built by hand joins its last stage that is not removed', async () => {
  const { school, folder, take } = await teacherWith({ '第三章/1.txt': '一' });
  const owner = await school.owner();
  const { id: courseId } = await school.run(() => createCourse({ title: '手建的课' }));
  await school.run(() => addStage({ courseId, title: '基础班' }));
  const removed = await school.run(() => addStage({ courseId, title: '删掉的班' }));
  await school.run(() =>
    db().update(stages).set({ removedAt: server.clock.now() }).where(eq(stages.id, removed.id)),
  );

  await owner.call(BEGIN, { body: { folder, courseId } });
  await take(owner, courseId, '第三章/1.txt');

  const all = await school.run(() => db().select().from(stages).where(isNull(stages.removedAt)));
  expect(all).toMatchObject([{ title: '基础班' }]);
  expect(await school.run(() => listLessons(courseId))).toMatchObject([{ chapterTitle: '第三章' }]);
});

test('nobody imports into a colleague’s course or another school’s', async () => {
  const { school, teacher, folder, upload } = await teacherWith({ '1.txt': '一' });
  const { courseId } = await teacher.call(BEGIN, { body: { folder } });
  const body = { folder, courseId, path: '1.txt', fileId: await upload(teacher, '1.txt') };
  const colleague = await school.staff(['courses.manage']);
  const stranger = await (await server.createSchool()).owner();

  for (const call of [PLAN, BEGIN, TAKE]) {
    expect((await colleague.attempt(call, { params: { courseId }, body })).status).toBe(403);
    expect((await stranger.attempt(call, { params: { courseId }, body })).status).toBe(404);
  }
});

test('a folder without a lesson makes no course', async () => {
  const { teacher, folder } = await teacherWith({ '课件.pptx': '片' });
  const { msg } = await teacher.attempt(BEGIN, { body: { folder } });
  expect(msg).toBe('文件夹里没有可以做成课时的文件');
});
