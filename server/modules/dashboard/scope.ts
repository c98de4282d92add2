import type { SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { managedCourseCondition } from '@server/modules/courses';
import type { StaffMember } from '@server/runtime/http/route';

/** A teacher's figures stop at their own courses. Office staff, who teach none, see the school's. */
export function seesWholeSchool({ permissions }: StaffMember): boolean {
  return permissions.has('courses.all') || !permissions.has('courses.manage');
}

/** Matches the courses whose figures a staff member may see. */
export function isInScope(viewer: StaffMember, courseId: AnyPgColumn): SQL | undefined {
  return seesWholeSchool(viewer) ? undefined : managedCourseCondition(viewer, courseId);
}
