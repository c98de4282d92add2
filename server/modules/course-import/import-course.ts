import type { LessonKind } from '@contract/courses';
import { listLessons, type Course } from '@server/modules/courses';
import { inspectFile, storeFile } from '@server/modules/files';
import { transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { OperatorError } from '@server/runtime/errors';
import {
  publishArticle,
  readArticle,
  storePicture,
  UNUSED_PICTURE,
  type Article,
} from './articles';
import { finishCourse, startCourse } from './course-details';
import {
  findKnownCourse,
  recordRenames,
  type ImportOptions,
  type ImportSource,
  type KnownCourse,
} from './known-course';
import { orNote } from './or-note';
import { mediaKindOf, placeLesson, type LessonContent } from './outline';
import { isArticle, type PathProblem, type PlannedLesson } from './planning/classify';
import { baseName } from './planning/names';
import { planCourse, type PlannedChapter } from './planning/plan-course';
import { fileAt, scanFolder, type ScannedFolder } from './scan-folder';

export interface ImportResult extends Pick<Course, 'id' | 'title' | 'state' | 'priceFen'> {
  /** The whole course, in the order of study. */
  lessons: {
    id: string;
    title: string;
    kind: LessonKind;
    chapterTitle: string;
    durationMs: number | null;
  }[];
  added: { id: string; path: string }[];
  /** Files that were left out. */
  skipped: PathProblem[];
  /** Problems that left no lesson out, such as a missing picture. */
  notes: PathProblem[];
}

interface Run extends ImportSource, Pick<ImportResult, 'added' | 'skipped' | 'notes'> {
  folder: ScannedFolder;
  articles: Map<string, Article>;
}

/** Reads what is known afresh under a lock, since another run may be importing the same folder. */
function withKnownCourse<Result>(
  run: Run,
  work: (known: KnownCourse | undefined) => Promise<Result>,
): Promise<Result> {
  return transaction(async () => {
    await lockName('course-import');
    return work(await findKnownCourse(run));
  });
}

async function readArticles(run: Run): Promise<void> {
  const { plan, folder, articles, skipped } = run;
  for (const file of [...plan.lessons.filter(isArticle), ...(plan.intro ? [plan.intro] : [])]) {
    const article = await orNote(skipped, file.path, () => readArticle(folder, file));
    if (article) articles.set(file.path, article);
  }
  const shown = [...articles.values()].flatMap(({ pictures }) => [...pictures.values()]);
  for (const path of plan.pictures) {
    if (path === plan.cover || shown.includes(path)) continue;
    skipped.push({ path, reason: UNUSED_PICTURE });
  }
}

async function storeMedia({ folder }: Run, path: string): Promise<LessonContent> {
  const { location } = fileAt(folder, path);
  const name = baseName(path);
  // Looked at where it lies, so that gigabytes are not copied only to be left out.
  const kind = mediaKindOf(await inspectFile(location, name));
  const { id } = await storeFile({ source: location, name, visibility: 'private' });
  return { kind, fileId: id };
}

function publish({ folder, notes }: Run, article: Article): Promise<string> {
  return publishArticle(article, (path) => storePicture(folder, path), notes);
}

async function storeContent(run: Run, lesson: PlannedLesson): Promise<LessonContent | undefined> {
  const { path } = lesson;
  if (!isArticle(lesson)) return orNote(run.skipped, path, () => storeMedia(run, path));
  const article = run.articles.get(path);
  return article && { kind: 'article', html: await publish(run, article) };
}

/** A lesson commits together with the record of its path, so a killed run can simply be repeated. */
async function importLesson(
  run: Run,
  chapter: PlannedChapter,
  lesson: PlannedLesson,
): Promise<void> {
  const content = await storeContent(run, lesson);
  if (!content) return;
  const { path, title } = lesson;
  const id = await withKnownCourse(run, async (known) => {
    if (known?.lessons.has(path)) return undefined;
    return placeLesson(
      { ...content, path, title },
      chapter,
      run,
      known ?? (await startCourse(run)),
    );
  });
  if (id) run.added.push({ id, path });
}

async function importLessons(run: Run): Promise<void> {
  const known = await withKnownCourse(run, async (found) => {
    if (found) await recordRenames(found);
    return found;
  });
  for (const chapter of run.plan.chapters) {
    for (const lesson of chapter.lessons) {
      const { path } = lesson;
      const before = known?.lessons.get(path);
      if (!before) await importLesson(run, chapter, lesson);
      else if (before.fingerprint !== fileAt(run.folder, path).fingerprint) {
        run.notes.push({ path, reason: '文件在导入后有改动，课时仍是原来的内容' });
      }
    }
  }
}

async function storeCoverAndIntro(
  run: Run,
  known: KnownCourse,
): Promise<{ coverId?: string; intro?: string }> {
  const { folder, plan, articles } = run;
  const path = known.tookCover ? undefined : plan.cover;
  const cover = path
    ? await orNote(run.skipped, path, () => storePicture(folder, path))
    : undefined;
  const article = plan.intro && !known.tookIntro ? articles.get(plan.intro.path) : undefined;
  return {
    coverId: cover?.id,
    intro: article && (await publish(run, article)),
  };
}

function nothingToImport({ folder, skipped }: Run): OperatorError {
  const headline = `${folder.location} has no lesson that can be imported (mp4, mp3, m4a, pdf, md or txt).`;
  const causes = skipped.map(({ path, reason }) => `  ${path}: ${reason}`);
  return new OperatorError([headline, ...causes].join('\n'));
}

/** Makes a course of a folder, or adds to that course what is new. Call it outside a transaction. */
export async function importCourse(
  directory: string,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const folder = await scanFolder(directory);
  const plan = planCourse([...folder.files.keys()]);
  const skipped = [...folder.unreadable, ...plan.unsupported];
  const run: Run = { folder, plan, options, articles: new Map(), added: [], skipped, notes: [] };

  await readArticles(run);
  await importLessons(run);
  const known = await transaction(() => findKnownCourse(run));
  if (!known) throw nothingToImport(run);

  const details = await storeCoverAndIntro(run, known);
  return withKnownCourse(run, async (latest = known) => {
    const { id, title, state, priceFen } = await finishCourse(run, latest, details);
    if (options.state === 'draft' && state !== 'draft') {
      run.notes.push({ path: '.', reason: '课程已经发布过，不能改回草稿' });
    }
    const lessons = (await listLessons(id)).map(
      ({ id, title, kind, chapterTitle, durationMs }) => ({
        id,
        title,
        kind,
        chapterTitle,
        durationMs,
      }),
    );
    return { id, title, state, priceFen, lessons, added: run.added, skipped, notes: run.notes };
  });
}
