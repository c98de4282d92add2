import { and, desc, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import {
  LEVEL_NAMES,
  type Outline,
  type OutlineEntry,
  type OutlineLevel,
} from '@contract/courses-outline';
import { db } from '@server/runtime/context';
import { orderStampOf } from '@server/runtime/database/ordering';
import { foundRow } from '@server/runtime/database/queries';
import { chapters, lessons, stages } from './tables';

export const OUTLINE_TABLES = { stage: stages, chapter: chapters, lesson: lessons };
type OutlineTable = (typeof OUTLINE_TABLES)[OutlineLevel];

const entryColumns = <Table extends OutlineTable>({
  id,
  title,
  version,
}: Table): Pick<Table, 'id' | 'title' | 'version'> => ({ id, title, version });

/** What staff see of a course: its stages, then its chapters, then its lessons, each in order. */
export async function listOutline(courseId: string): Promise<OutlineEntry[]> {
  const isListed = (table: OutlineTable): SQL | undefined =>
    and(eq(table.courseId, courseId), isNull(table.removedAt));

  const stageRows = await db()
    .select(entryColumns(stages))
    .from(stages)
    .where(isListed(stages))
    .orderBy(stages.position, stages.id);
  const chapterRows = await db()
    .select({ ...entryColumns(chapters), parentId: chapters.stageId })
    .from(chapters)
    .where(isListed(chapters))
    .orderBy(chapters.position, chapters.id);
  const lessonRows = await db()
    .select({
      ...entryColumns(lessons),
      parentId: lessons.chapterId,
      lesson: { kind: lessons.kind, durationMs: lessons.durationMs, isTrial: lessons.isTrial },
    })
    .from(lessons)
    .where(isListed(lessons))
    .orderBy(lessons.position, lessons.id);

  return [
    ...stageRows.map((row): OutlineEntry => ({
      ...row,
      level: 'stage',
      parentId: null,
      lesson: null,
    })),
    ...chapterRows.map((row): OutlineEntry => ({ ...row, level: 'chapter', lesson: null })),
    ...lessonRows.map((row): OutlineEntry => ({ ...row, level: 'lesson' })),
  ];
}

/** Looking only in one course's outline is what keeps a call from reaching another course's. */
export function entryIn(
  entries: OutlineEntry[],
  entryId: string,
  level?: OutlineLevel,
): OutlineEntry {
  return foundRow(
    entries.filter((entry) => entry.id === entryId && entry.level === (level ?? entry.level)),
    `${level ? LEVEL_NAMES[level] : '这一项'}不存在，可能已被移除`,
  );
}

export async function listRemovedLessons(courseId: string): Promise<Outline['removedLessons']> {
  const rows = await db()
    .select({
      id: lessons.id,
      title: lessons.title,
      chapterTitle: chapters.title,
      removedAt: lessons.removedAt,
    })
    .from(lessons)
    .innerJoin(chapters, eq(chapters.id, lessons.chapterId))
    .where(and(eq(lessons.courseId, courseId), isNotNull(lessons.removedAt)))
    .orderBy(desc(lessons.removedAt), lessons.position);
  return rows.flatMap(({ removedAt, ...row }) =>
    removedAt ? { ...row, removedAt: removedAt.toISOString() } : [],
  );
}

export async function readOutline(courseId: string): Promise<Outline> {
  const entries = await listOutline(courseId);
  return {
    entries,
    orderStamp: orderStampOf(entries),
    removedLessons: await listRemovedLessons(courseId),
  };
}
