import { eq, inArray } from 'drizzle-orm';
import { LEVEL_NAMES, PARENT_LEVELS, type OutlineEntry } from '@contract/courses-outline';
import type { TreeMove } from '@contract/ordering';
import { productChanged } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { assertSameOrder, describePlace, savePlace } from '@server/runtime/database/ordering';
import { claimVersion } from '@server/runtime/database/versions';
import { badRequest, conflict } from '@server/runtime/errors';
import { describeChanges, type AuditNote, type FieldChange } from '@server/runtime/http/audit';
import { entryIn, listOutline, OUTLINE_TABLES } from './outline-entries';
import type { Course } from './records';
import { chapters, lessons } from './tables';

export function outlineNote(course: Course, title: string, changes?: FieldChange[]): AuditNote {
  return { target: `${course.title} / ${title}`, changes };
}

export async function renameSection(
  course: Course,
  entryId: string,
  { title, version }: { title: string; version: number },
): Promise<AuditNote> {
  const sections = (await listOutline(course.id)).filter(({ level }) => level !== 'lesson');
  const before = entryIn(sections, entryId);
  const table = OUTLINE_TABLES[before.level];
  await claimVersion(table, eq(table.id, entryId), version);
  await db().update(table).set({ title }).where(eq(table.id, entryId));
  return outlineNote(
    course,
    title,
    describeChanges(before, { ...before, title }, { title: '名称' }),
  );
}

async function setParent({ id, level }: OutlineEntry, parent?: OutlineEntry): Promise<void> {
  const parentLevel = PARENT_LEVELS[level];
  if (parent?.level !== parentLevel) {
    const place = parentLevel ? `${LEVEL_NAMES[parentLevel]}里` : '最外层';
    throw badRequest(`${LEVEL_NAMES[level]}只能放在${place}`);
  }
  if (!parent) return;
  if (level === 'chapter')
    await db().update(chapters).set({ stageId: parent.id }).where(eq(chapters.id, id));
  else await db().update(lessons).set({ chapterId: parent.id }).where(eq(lessons.id, id));
}

export async function moveEntry(
  course: Course,
  entryId: string,
  move: TreeMove,
): Promise<AuditNote> {
  const entries = await listOutline(course.id);
  assertSameOrder(entries, move);
  const entry = entryIn(entries, entryId);
  await setParent(entry, move.parentId ? entryIn(entries, move.parentId) : undefined);
  await savePlace(OUTLINE_TABLES[entry.level], entries, entryId, move);
  productChanged.publish({ productId: course.id });

  const placeIn = (outline: OutlineEntry[]): string =>
    describePlace(outline, entryId, (id) => entryIn(outline, id).title);
  const after = placeIn(await listOutline(course.id));
  return outlineNote(course, entry.title, [{ field: '位置', before: placeIn(entries), after }]);
}

/** Only marks the rows, so that everyone's progress is kept and a lesson can be restored. */
export async function removeEntry(course: Course, entryId: string): Promise<AuditNote> {
  const entries = await listOutline(course.id);
  const { title } = entryIn(entries, entryId);
  const removedIds = new Set<string | null>([entryId]);
  for (const { id, parentId } of entries) if (removedIds.has(parentId)) removedIds.add(id);

  const removed = entries.filter(({ id }) => removedIds.has(id));
  const hasLessonLeft = entries.some(({ id, lesson }) => lesson && !removedIds.has(id));
  if (course.state === 'published' && !hasLessonLeft && removed.some(({ lesson }) => lesson)) {
    throw conflict('已发布的课程至少要保留一个课时，请先添加新课时或下架课程');
  }

  const ids = removed.map(({ id }) => id);
  for (const table of Object.values(OUTLINE_TABLES)) {
    await db().update(table).set({ removedAt: now() }).where(inArray(table.id, ids));
  }
  productChanged.publish({ productId: course.id });
  return outlineNote(course, title);
}
