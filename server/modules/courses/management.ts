import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { lockProduct, products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import type { StaffMember } from '@server/runtime/http/route';
import { readCourse, type Course } from './records';
import { courses, courseTeachers } from './tables';

export function isTaughtBy(userId: string, courseId: AnyPgColumn): SQL {
  const taught = db()
    .select({ id: courseTeachers.courseId })
    .from(courseTeachers)
    .where(eq(courseTeachers.userId, userId));
  return inArray(courseId, taught);
}

/**
 * Matches the courses that a staff member manages: every one with `courses.all`, else those that
 * list them as a teacher. `courseId` is the column that holds a course's id.
 */
export function managedCourseCondition(
  { userId, permissions }: StaffMember,
  courseId: AnyPgColumn = products.id,
): SQL {
  if (permissions.has('courses.all')) return sql`true`;
  if (!permissions.has('courses.manage')) return sql`false`;
  return isTaughtBy(userId, courseId);
}

export async function assertMayManageCourse(member: StaffMember, courseId: string): Promise<void> {
  const find = (condition?: SQL): Promise<{ id: string }[]> =>
    db()
      .select({ id: courses.id })
      .from(courses)
      .where(and(eq(courses.id, courseId), condition));
  if ((await find(managedCourseCondition(member, courses.id))).length > 0) return;
  foundRow(await find(), '课程不存在');
  throw forbidden('你只能管理自己任教的课程');
}

/** Begins every change that staff make to a course or its outline, so that they take turns. */
export async function lockManagedCourse(member: StaffMember, courseId: string): Promise<Course> {
  await assertMayManageCourse(member, courseId);
  await lockProduct(courseId);
  return readCourse(courseId);
}
