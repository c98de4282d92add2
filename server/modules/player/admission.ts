import type { ProductAccess } from '@contract/entitlements';
import { findLesson, readVisibleCourse, type Course, type Lesson } from '@server/modules/courses';
import { forbidden, notFound } from '@server/runtime/errors';

/** A lesson that its viewer may have. Content is given out for nothing else. */
export interface AdmittedLesson {
  lesson: Lesson;
  course: Course & { access: ProductAccess };
  viewerId: string | null;
}

export function isLocked({ isTrial }: { isTrial: boolean }, access: ProductAccess): boolean {
  return !isTrial && access.state !== 'active';
}

/** When the caller names a course as well, the lesson must belong to it. */
export async function admit(
  viewerId: string | null,
  { lessonId, courseId }: { lessonId: string; courseId?: string },
): Promise<AdmittedLesson> {
  const lesson = await findLesson(lessonId);
  const isElsewhere = courseId !== undefined && lesson?.courseId !== courseId.toLowerCase();
  if (!lesson || isElsewhere) throw notFound('课时不存在');

  const course = await readVisibleCourse(lesson.courseId, viewerId);
  if (isLocked(lesson, course.access)) {
    const message = course.access.state === 'expired' ? '课程已到期' : '加入课程后才能学习本课时';
    throw forbidden(message, { reason: 'lesson-locked' });
  }
  return { lesson, course, viewerId };
}
