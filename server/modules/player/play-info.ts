import type { PlayInfo } from '@contract/player';
import { listLessons, readVisibleCourse } from '@server/modules/courses';
import { findRecord, findResumePoint, issueTicket, startOf } from '@server/modules/study';
import { now } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { addressOf } from './addresses';
import { isLocked, type AdmittedLesson } from './admission';

/** Where the person left off, else the first lesson that is open to them, else the first. */
export async function defaultLessonId(userId: string, courseId: string): Promise<string> {
  const course = await readVisibleCourse(courseId, userId);
  const point = await findResumePoint(userId, course);
  if (point) return point.lessonId;
  const outline = await listLessons(courseId);
  const open = outline.filter((lesson) => !isLocked(lesson, course.access));
  return foundRow([...open, ...outline], '这门课程还没有课时').id;
}

export async function playInfoOf(admitted: AdmittedLesson): Promise<PlayInfo> {
  const { lesson, course, viewerId } = admitted;
  const outline = await listLessons(course.id);
  const next = outline[outline.findIndex(({ id }) => id === lesson.id) + 1];
  const record = viewerId ? await findRecord(viewerId, lesson.id) : undefined;

  return {
    ...(await addressOf(admitted)),
    courseId: course.id,
    courseTitle: course.title,
    coverId: course.coverId,
    lessonId: lesson.id,
    title: lesson.title,
    kind: lesson.kind,
    html: lesson.html,
    durationMs: lesson.durationMs ?? record?.durationMs ?? null,
    startMs: startOf(record, lesson),
    ticket: viewerId && issueTicket(viewerId, { lessonId: lesson.id, openedAt: now() }),
    next: next
      ? { lessonId: next.id, title: next.title, isLocked: isLocked(next, course.access) }
      : null,
  };
}
