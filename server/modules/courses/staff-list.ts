import { and, desc, eq } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { CourseRow } from '@contract/courses-staff';
import type { ParsedInput } from '@contract/index';
import { matchingProducts, products } from '@server/modules/products';
import { listSubjects } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import { measureCourses } from './catalogue';
import { isTaughtBy, managedCourseCondition } from './management';
import { listTeachers } from './teachers';

export async function listManagedCourses(
  member: StaffMember,
  query: ParsedInput<'GET /api/admin/courses'>['query'],
): Promise<Page<CourseRow>> {
  const { keyword, state, teacherId } = query;
  const where = and(
    managedCourseCondition(member),
    keyword ? containsText(products.title, keyword) : undefined,
    state && eq(products.state, state),
    teacherId ? isTaughtBy(teacherId, products.id) : undefined,
  );
  const matches = db()
    .select()
    .from(products)
    .where(await matchingProducts({ ...query, type: 'course', where }))
    .orderBy(desc(products.id))
    .$dynamic();
  const { items, total } = await selectPage(matches, query);

  const ids = items.map(({ id }) => id);
  const subjects = await listSubjects();
  const teachers = await listTeachers(ids);
  const sizeOf = await measureCourses(ids);
  const rows = items.map((course) => ({
    ...course,
    subjectName: subjects.find(({ id }) => id === course.subjectId)?.name ?? null,
    teacherNames: teachers.filter(({ courseId }) => courseId === course.id).map(({ name }) => name),
    hasPassword: course.password !== null,
    lessonCount: sizeOf(course.id).lessonCount,
    createdAt: course.createdAt.toISOString(),
  }));
  return { items: rows, total };
}
