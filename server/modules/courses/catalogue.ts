import { and, count, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { CatalogueChapter, CatalogueLesson, CourseStage } from '@contract/courses';
import { db } from '@server/runtime/context';
import { chapters, lessons, stages, type Lesson } from './tables';

export interface OrderedLesson extends CatalogueLesson {
  chapterId: string;
  chapterTitle: string;
  stageId: string;
  stageTitle: string;
}

export interface CourseSize {
  lessonCount: number;
  durationMs: number;
}

const isListed = isNull(lessons.removedAt);

/** A course's lessons in the order of study, without their content. */
export async function listLessons(courseId: string): Promise<OrderedLesson[]> {
  return db()
    .select({
      id: lessons.id,
      title: lessons.title,
      kind: lessons.kind,
      durationMs: lessons.durationMs,
      isTrial: lessons.isTrial,
      chapterId: chapters.id,
      chapterTitle: chapters.title,
      stageId: stages.id,
      stageTitle: stages.title,
    })
    .from(lessons)
    .innerJoin(chapters, eq(chapters.id, lessons.chapterId))
    .innerJoin(stages, eq(stages.id, chapters.stageId))
    .where(and(eq(lessons.courseId, courseId), isListed))
    .orderBy(
      stages.position,
      stages.id,
      chapters.position,
      chapters.id,
      lessons.position,
      lessons.id,
    );
}

/** A lesson with its content, unless it was removed. The caller checks who may have it. */
export async function findLesson(lessonId: string): Promise<Lesson | undefined> {
  const [lesson] = await db()
    .select()
    .from(lessons)
    .where(and(eq(lessons.id, lessonId), isListed));
  return lesson;
}

/** Chapters without a lesson are left out. */
export async function readCatalogue(courseId: string): Promise<CatalogueChapter[]> {
  const byId = new Map<string, CatalogueChapter>();
  for (const lesson of await listLessons(courseId)) {
    const { chapterId: id, chapterTitle: title, stageId } = lesson;
    const chapter = byId.get(id) ?? { id, title, stageId, lessons: [] };
    chapter.lessons.push(lesson);
    byId.set(id, chapter);
  }
  return [...byId.values()];
}

export async function listStages(courseId: string): Promise<CourseStage[]> {
  const byId = new Map<string, CourseStage>();
  for (const { stageId: id, stageTitle: title } of await listLessons(courseId)) {
    byId.set(id, { id, title, lessonCount: (byId.get(id)?.lessonCount ?? 0) + 1 });
  }
  return [...byId.values()];
}

/** Measures a batch of courses, and returns how to look each one up. */
export async function measureCourses(ids: string[]): Promise<(id: string) => CourseSize> {
  const rows = await db()
    .select({
      courseId: lessons.courseId,
      lessonCount: count(),
      durationMs: sql`coalesce(sum(${lessons.durationMs}), 0)`.mapWith(Number),
    })
    .from(lessons)
    .where(and(inArray(lessons.courseId, ids), isListed))
    .groupBy(lessons.courseId);
  return (id) => rows.find((row) => row.courseId === id) ?? { lessonCount: 0, durationMs: 0 };
}
