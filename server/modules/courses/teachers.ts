import { eq, inArray } from 'drizzle-orm';
import type { Teacher } from '@contract/courses';
import { accounts } from '@server/modules/accounts';
import { permissionsOf } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { courseTeachers } from './tables';

export interface TeacherAssignment {
  userId: string;
  role?: string;
}

export async function replaceTeachers(
  courseId: string,
  teachers: TeacherAssignment[],
): Promise<void> {
  // One who has left the staff since may stay on the course that they taught.
  const listedIds = (await listTeachers([courseId])).map(({ id }) => id);
  for (const { userId } of teachers) {
    if (listedIds.includes(userId)) continue;
    if (!(await permissionsOf(userId))) throw invalidField('teachers', '讲师必须是本校员工');
  }
  await db().delete(courseTeachers).where(eq(courseTeachers.courseId, courseId));
  if (teachers.length === 0) return;
  await db()
    .insert(courseTeachers)
    .values(teachers.map((teacher, position) => ({ ...teacher, courseId, position })))
    .onConflictDoNothing();
}

export async function listTeachers(
  courseIds: string[],
): Promise<(Teacher & { courseId: string })[]> {
  return db()
    .select({
      courseId: courseTeachers.courseId,
      role: courseTeachers.role,
      id: accounts.id,
      name: accounts.name,
      avatarId: accounts.avatarId,
    })
    .from(courseTeachers)
    .innerJoin(accounts, eq(accounts.id, courseTeachers.userId))
    .where(inArray(courseTeachers.courseId, courseIds))
    .orderBy(courseTeachers.position);
}
