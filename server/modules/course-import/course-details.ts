import path from 'node:path';
import { eq } from 'drizzle-orm';
import { createCourse, readCourse, updateCourse, type Course } from '@server/modules/courses';
import { createSubject, findSubjectByName } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { ImportOptions, ImportSource, KnownCourse } from './known-course';
import { folderTitle } from './planning/names';
import { importedCourses } from './tables';

export async function startCourse({ folder, options }: ImportSource): Promise<KnownCourse> {
  const title = options.title ?? folderTitle(path.basename(folder.location));
  const { id: courseId } = await createCourse({ title });
  const row = { courseId, title, folder: folder.location };
  const started = onlyRow(await db().insert(importedCourses).values(row).returning());
  return { ...started, entries: [], lessons: new Map() };
}

async function subjectIdOf(name: string): Promise<string> {
  return ((await findSubjectByName(name)) ?? (await createSubject({ name }))).id;
}

function stateAfter(course: Course, known: KnownCourse, { state }: ImportOptions): Course['state'] {
  const isNew = !known.isFinished && course.state === 'draft';
  return (state ?? (isNew ? 'published' : undefined)) === 'published' ? 'published' : course.state;
}

/**
 * Applies the options, the cover and the introduction. An option counts only if it differs from
 * the last run's, so that repeating a command never undoes what staff have changed since.
 */
export async function finishCourse(
  { folder, options }: ImportSource,
  known: KnownCourse,
  { coverId, intro }: { coverId?: string; intro?: string },
): Promise<Course> {
  const course = await readCourse(known.courseId);
  const ifChanged = <Key extends 'title' | 'priceFen' | 'subject'>(key: Key): ImportOptions[Key] =>
    options[key] === known[key] ? undefined : options[key];
  const subject = ifChanged('subject');

  await db()
    .update(importedCourses)
    .set({
      folder: folder.location,
      title: options.title,
      priceFen: options.priceFen,
      subject: options.subject,
      tookCover: known.tookCover || coverId !== undefined,
      tookIntro: known.tookIntro || intro !== undefined,
      isFinished: true,
    })
    .where(eq(importedCourses.courseId, course.id));
  return updateCourse(course.id, {
    title: ifChanged('title'),
    priceFen: ifChanged('priceFen'),
    subjectId: subject && (await subjectIdOf(subject)),
    coverId: course.coverId ? undefined : coverId,
    intro: course.intro ? undefined : intro,
    state: stateAfter(course, known, options),
  });
}
