import { buffer } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import { readCourse, updateCourse } from '@server/modules/courses';
import { readContent, readFile, type StoredFile } from '@server/modules/files';
import { db, transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest, conflict } from '@server/runtime/errors';
import { parseArticle, publishArticle } from './articles';
import { readKnownCourse, type ImportSource, type KnownCourse } from './known-course';
import { wantsCover, wantsIntro } from './listed-folder';
import { mediaKindOf, placeLesson, type LessonContent } from './outline';
import { isArticle, type PathProblem } from './planning/classify';
import { importedCourses } from './tables';

interface FolderUpload {
  courseId: string;
  source: ImportSource;
  path: string;
  fileId: string;
  pictures: { path: string; fileId: string | null }[];
}

interface Outcome {
  neededPictures: string[];
  notes: PathProblem[];
}

function withKnownCourse(
  { courseId, source }: FolderUpload,
  work: (known: KnownCourse) => Promise<void>,
): Promise<void> {
  return transaction(async () => {
    await lockName('course-import');
    const known = await readKnownCourse(courseId, source);
    if (!known) throw conflict('这门课程还没有开始导入，请重新选择文件夹');
    await work(known);
  });
}

async function readPicture(fileId: string | null | undefined): Promise<StoredFile> {
  const picture = fileId ? await readFile(fileId) : undefined;
  if (picture?.visibility !== 'public') throw badRequest('图片已损坏或格式不支持，没有导入');
  return picture;
}

async function takeDetails(
  known: KnownCourse,
  details: { coverId?: string; intro?: string },
): Promise<void> {
  const course = await readCourse(known.courseId);
  if (!(details.coverId ? wantsCover : wantsIntro)(course, known)) return;
  await updateCourse(course.id, details);
  await db()
    .update(importedCourses)
    .set(details.coverId ? { tookCover: true } : { tookIntro: true })
    .where(eq(importedCourses.courseId, course.id));
}

/** Puts one uploaded file of a folder in its place. Call it outside a transaction. */
export async function takeUpload(upload: FolderUpload): Promise<Outcome> {
  const { source, path, fileId } = upload;
  const { plan, folder } = source;
  const outcome: Outcome = { neededPictures: [], notes: [] };
  if (path === plan.cover) {
    const { id: coverId } = await readPicture(fileId);
    await withKnownCourse(upload, (known) => takeDetails(known, { coverId }));
    return outcome;
  }

  const planned = [...plan.lessons, plan.intro].find((file) => file?.path === path);
  if (!planned) throw badRequest('这个文件不在导入计划里，请重新选择文件夹');
  const file = await readFile(fileId);

  let content: LessonContent;
  if (isArticle(planned)) {
    const read = async (): Promise<Buffer> => buffer(await readContent(file));
    const article = await parseArticle(folder, planned, { sizeBytes: file.sizeBytes, read });
    const uploaded = new Map(upload.pictures.map((picture) => [picture.path, picture.fileId]));
    const shown = new Set([...article.pictures.values()].filter((one) => one !== undefined));
    outcome.neededPictures = [...shown].filter((picture) => !uploaded.has(picture));
    if (outcome.neededPictures.length > 0) return outcome;

    const pictureAt = (picture: string): Promise<StoredFile> => readPicture(uploaded.get(picture));
    content = { kind: 'article', html: await publishArticle(article, pictureAt, outcome.notes) };
  } else {
    content = { kind: mediaKindOf(file), fileId };
  }

  const chapter = plan.chapters.find(({ lessons }) => lessons.includes(planned));
  await withKnownCourse(upload, async (known) => {
    if (!chapter) return takeDetails(known, { intro: content.html ?? undefined });
    if (known.lessons.has(path)) return;
    await placeLesson({ ...content, path, title: planned.title }, chapter, source, known);
  });
  return outcome;
}
