import { eq, type SQL } from 'drizzle-orm';
import type { FileKind } from '@contract/files';
import {
  addChapter,
  addLesson,
  addStage,
  chapters,
  lessons,
  stages,
  type NewLesson,
} from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { badRequest } from '@server/runtime/errors';
import { recordEntry, type ImportSource, type KnownCourse } from './known-course';
import type { PlannedLesson } from './planning/classify';
import type { PlannedChapter, PlannedGroup } from './planning/plan-course';
import { fileAt } from './scan-folder';

export type LessonContent = Pick<NewLesson, 'kind' | 'fileId' | 'html'>;

/** The kind of lesson that a file makes. Refuses one that makes none. */
export function mediaKindOf({
  kind,
  problem,
}: {
  kind: FileKind;
  problem?: string | null;
}): LessonContent['kind'] {
  if (problem) throw badRequest(problem);
  if (kind === 'image' || kind === 'other') throw badRequest('内容不是视频、音频或 PDF');
  return kind;
}

type Table = typeof stages | typeof chapters | typeof lessons;

/** The record of each planned path, in the plan's order; undefined where there is none yet. */
type RecordIds = Map<string, string | undefined>;

/**
 * Frees a position right after the nearest sibling that the folder puts earlier, or else right
 * before the nearest later one. The siblings keep the order that staff gave them.
 */
async function makeRoom(
  table: Table,
  areSiblings: SQL,
  ids: RecordIds,
  path: string,
): Promise<number> {
  const siblings = await db()
    .select({ id: table.id, position: table.position })
    .from(table)
    .where(areSiblings)
    .orderBy(table.position, table.id);
  const places = new Map(siblings.map(({ id }, index) => [id, index]));
  const planned = [...ids.values()].map((id) => places.get(id ?? ''));
  const at = [...ids.keys()].indexOf(path);
  const earlier = planned.slice(0, at).findLast((place) => place !== undefined);
  const later = planned.slice(at).find((place) => place !== undefined);
  const freed = earlier === undefined ? (later ?? siblings.length) : earlier + 1;

  for (const [index, sibling] of siblings.entries()) {
    const position = index < freed ? index : index + 1;
    if (position === sibling.position) continue;
    await db().update(table).set({ position }).where(eq(table.id, sibling.id));
  }
  return freed;
}

/** Finds each planned stage's or chapter's record. A renamed folder is known by its lessons. */
async function findGroups(
  level: 'stage' | 'chapter',
  { plan }: ImportSource,
  known: KnownCourse,
): Promise<RecordIds> {
  const table = level === 'stage' ? stages : chapters;
  const rows = await db()
    .select({ id: table.id })
    .from(table)
    .where(eq(table.courseId, known.courseId));
  const entries = known.entries.filter(({ recordId }) => rows.some(({ id }) => id === recordId));
  const pathOf = (chapter: PlannedChapter): string =>
    (level === 'stage' ? chapter.stage : chapter).path;
  const ids: RecordIds = new Map(
    plan.chapters
      .map(pathOf)
      .map((path) => [path, entries.find((one) => one.path === path)?.recordId]),
  );

  const placed = await db()
    .select({ id: lessons.id, chapter: chapters.id, stage: chapters.stageId })
    .from(lessons)
    .innerJoin(chapters, eq(chapters.id, lessons.chapterId))
    .where(eq(lessons.courseId, known.courseId));
  const homes = new Map(placed.map((lesson) => [lesson.id, lesson[level]]));
  for (const chapter of plan.chapters) {
    if (ids.get(pathOf(chapter))) continue;
    const home = chapter.lessons
      .map(({ path }) => homes.get(known.lessons.get(path)?.recordId ?? ''))
      .find((id) => id && ![...ids.values()].includes(id));
    ids.set(pathOf(chapter), home);
  }
  return ids;
}

async function stageFor(
  { path, title }: PlannedGroup,
  source: ImportSource,
  known: KnownCourse,
): Promise<string> {
  const { courseId } = known;
  const ids = await findGroups('stage', source, known);
  let recordId = ids.get(path);
  if (!recordId) {
    const position = await makeRoom(stages, eq(stages.courseId, courseId), ids, path);
    recordId = (await addStage({ courseId, title, position })).id;
  }
  await recordEntry({ courseId, recordId, level: 'stage', path });
  return recordId;
}

async function chapterFor(
  { path, title, stage }: PlannedChapter,
  source: ImportSource,
  known: KnownCourse,
): Promise<string> {
  const { courseId } = known;
  const ids = await findGroups('chapter', source, known);
  let recordId = ids.get(path);
  if (!recordId) {
    const stageId = await stageFor(stage, source, known);
    const position = await makeRoom(chapters, eq(chapters.stageId, stageId), ids, path);
    recordId = (await addChapter({ courseId, stageId, title, position })).id;
  }
  await recordEntry({ courseId, recordId, level: 'chapter', path });
  return recordId;
}

/** Adds a lesson where the folder has it, with its chapter and stage if they are new. */
export async function placeLesson(
  { path, title, ...content }: Omit<PlannedLesson, 'format'> & LessonContent,
  chapter: PlannedChapter,
  source: ImportSource,
  known: KnownCourse,
): Promise<string> {
  const chapterId = await chapterFor(chapter, source, known);
  const ids: RecordIds = new Map(
    chapter.lessons.map((lesson) => [lesson.path, known.lessons.get(lesson.path)?.recordId]),
  );
  const position = await makeRoom(lessons, eq(lessons.chapterId, chapterId), ids, path);
  const { id, courseId } = await addLesson({ ...content, chapterId, title, position });
  const { fingerprint } = fileAt(source.folder, path);
  await recordEntry({ courseId, recordId: id, level: 'lesson', path, fingerprint });
  return id;
}
