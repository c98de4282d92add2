import { eq, inArray } from 'drizzle-orm';
import type { PlannedDay, Task, UnlockRule } from '@contract/camps';
import { lessons } from '@server/modules/courses';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { campDays, camps, campTasks } from './tables';

export interface Schedule {
  campId: string;
  unlockRule: UnlockRule;
  days: (Omit<PlannedDay, 'tasks'> & { tasks: (Task & { courseId: string | null })[] })[];
}

/** A task whose lesson has been removed from its course is left out, so that it blocks nobody. */
export async function readSchedules(ids: string[]): Promise<Schedule[]> {
  const found = await db().select().from(camps).where(inArray(camps.id, ids));
  const days = await db()
    .select()
    .from(campDays)
    .where(inArray(campDays.campId, ids))
    .orderBy(campDays.dayIndex);
  const { title, kind, durationMs, courseId, removedAt } = lessons;
  const rows = await db()
    .select({
      campId: campTasks.campId,
      dayIndex: campTasks.dayIndex,
      lesson: { id: lessons.id, title, kind, durationMs, courseId, removedAt },
      paper: { id: products.id, title: products.title },
    })
    .from(campTasks)
    .leftJoin(lessons, eq(lessons.id, campTasks.lessonId))
    .leftJoin(products, eq(products.id, campTasks.paperId))
    .where(inArray(campTasks.campId, ids))
    .orderBy(campTasks.position);

  const tasksOn = (campId: string, dayIndex: number): Schedule['days'][number]['tasks'] =>
    rows
      .filter((row) => row.campId === campId && row.dayIndex === dayIndex)
      .flatMap(({ lesson, paper }): (Task & { courseId: string | null })[] => {
        if (paper) return [{ ...paper, kind: 'test', durationMs: null, courseId: null }];
        return lesson && !lesson.removedAt ? [lesson] : [];
      });
  return found.map(({ id, unlockRule }) => ({
    campId: id,
    unlockRule,
    days: days
      .filter(({ campId }) => campId === id)
      .map((day) => ({ title: day.title, tasks: tasksOn(id, day.dayIndex) })),
  }));
}

export const readSchedule = async (id: string): Promise<Schedule> =>
  foundRow(await readSchedules([id]), '训练营不存在');

export const tasksOf = <Item>(days: { tasks: Item[] }[]): Item[] =>
  days.flatMap(({ tasks }) => tasks);

/** Counts the days of a batch of camps, and returns how to look each one up. */
export async function countDays(ids: string[]): Promise<(id: string) => number> {
  const rows = await db()
    .select({ campId: campDays.campId })
    .from(campDays)
    .where(inArray(campDays.campId, ids));
  return (id) => rows.filter(({ campId }) => campId === id).length;
}
