import { and, count, desc, eq, gt, ne, or, sql } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Completion } from '@contract/dashboard';
import { measureCourses } from '@server/modules/courses';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import { isInScope } from './scope';
import { standingsIn } from './standings';

interface ClassProgress {
  startedCount: number;
  finishedCount: number;
  percentSum: number;
}

const NOT_BEGUN: ClassProgress = { startedCount: 0, finishedCount: 0, percentSum: 0 };

/** Rounded down, so that 100 means everyone. */
const share = (part: number, whole: number): number =>
  whole === 0 ? 0 : Math.min(100, Math.floor(part / whole));

async function measureClasses(courseIds: string[]): Promise<Map<string, ClassProgress>> {
  const standings = standingsIn(courseIds);
  const rows = await db()
    .select({
      courseId: standings.courseId,
      startedCount: count(),
      finishedCount: sql`count(*) filter (where ${standings.hasFinished})`.mapWith(Number),
      percentSum: sql`sum(${standings.percentSum})`.mapWith(Number),
    })
    .from(standings)
    .groupBy(standings.courseId);
  return new Map(rows.map((row) => [row.courseId, row]));
}

export async function listCompletion(
  viewer: StaffMember,
  { keyword, ...page }: PageRequest & { keyword?: string },
): Promise<Page<Completion>> {
  const { id, title, state, learnerCount } = products;
  const matches = db()
    .select({ id, title, state, learnerCount })
    .from(products)
    .where(
      and(
        eq(products.type, 'course'),
        or(ne(state, 'draft'), gt(learnerCount, 0)),
        isInScope(viewer, id),
        keyword ? containsText(title, keyword) : undefined,
      ),
    )
    .orderBy(desc(learnerCount), id);
  const { items: courses, total } = await selectPage(matches.$dynamic(), page);

  const courseIds = courses.map((course) => course.id);
  const sizeOf = await measureCourses(courseIds);
  const classes = await measureClasses(courseIds);
  const items = courses.map((course) => {
    const { lessonCount } = sizeOf(course.id);
    const { startedCount, finishedCount, percentSum } = classes.get(course.id) ?? NOT_BEGUN;
    return {
      ...course,
      lessonCount,
      startedCount,
      finishedCount,
      finishedPercent: share(100 * finishedCount, course.learnerCount),
      progressPercent: share(percentSum, course.learnerCount * lessonCount),
    };
  });
  return { items, total };
}
