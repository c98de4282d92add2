import { and, desc, eq, isNull } from 'drizzle-orm';
import type { FolderPlan, ListedFolder } from '@contract/course-import';
import {
  assertMayManageCourse,
  createCourse,
  managedCourseCondition,
  readCourse,
  stages,
  type Course,
} from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { badRequest } from '@server/runtime/errors';
import type { StaffMember } from '@server/runtime/http/route';
import { UNUSED_PICTURE } from './articles';
import {
  readKnownCourse,
  recordEntry,
  recordRenames,
  shareInFolder,
  type ImportSource,
  type KnownCourse,
} from './known-course';
import { baseName, folderTitle } from './planning/names';
import { planCourse } from './planning/plan-course';
import { fileAt } from './scan-folder';
import { importedCourses } from './tables';

/** A browser tells only the folder's name, which then stands for its place. */
export function sourceOf({ name, files }: ListedFolder): ImportSource {
  const folder = { location: name, files: new Map(files.map((file) => [file.path, file])) };
  return { folder, plan: planCourse([...folder.files.keys()]), options: {} };
}

async function findEarlierCourse(
  member: StaffMember,
  { folder }: ImportSource,
): Promise<Course | null> {
  const imports = await db()
    .select()
    .from(importedCourses)
    .where(managedCourseCondition(member, importedCourses.courseId))
    .orderBy(desc(importedCourses.courseId));
  for (const known of imports.filter((one) => baseName(one.folder) === folder.location)) {
    const share = await shareInFolder(known.courseId, folder);
    // Not a number when that import was cut off before its first lesson.
    if (share > 0.5 || Number.isNaN(share)) return readCourse(known.courseId);
  }
  return null;
}

/** A cover or an introduction is taken once, and never replaces one that staff chose. */
export const wantsCover = (course?: Course, known?: KnownCourse): boolean =>
  !course?.coverId && !known?.tookCover;
export const wantsIntro = (course?: Course, known?: KnownCourse): boolean =>
  !course?.intro && !known?.tookIntro;

export async function planFolder(
  member: StaffMember,
  source: ImportSource,
  courseId?: string,
): Promise<FolderPlan> {
  const { folder, plan } = source;
  if (courseId) await assertMayManageCourse(member, courseId);
  const course = courseId ? await readCourse(courseId) : undefined;
  const known = courseId ? await readKnownCourse(courseId, source) : undefined;

  function stateOf(path: string): 'new' | 'imported' | 'changed' {
    const before = known?.lessons.get(path);
    if (!before) return 'new';
    return before.fingerprint === fileAt(folder, path).fingerprint ? 'imported' : 'changed';
  }

  // Which pictures the articles show is known only once those are uploaded.
  const mayBeShown = [...plan.lessons, plan.intro].some((file) => file?.format === 'markdown');
  const reason = mayBeShown ? '图片不单独成为课时，只有被图文引用的才会导入' : UNUSED_PICTURE;
  const pictures = plan.pictures.filter((path) => path !== plan.cover);

  return {
    title: course?.title ?? folderTitle(folder.location),
    earlierCourse: course ? null : await findEarlierCourse(member, source),
    cover: wantsCover(course, known) ? (plan.cover ?? null) : null,
    intro: wantsIntro(course, known) ? (plan.intro?.path ?? null) : null,
    chapters: plan.chapters.map(({ stage, title, lessons }) => ({
      stage: stage.title,
      title,
      lessons: lessons.map(({ path, title }) => ({ path, title, state: stateOf(path) })),
    })),
    skipped: [...plan.unsupported, ...pictures.map((path) => ({ path, reason }))],
  };
}

/** So that a folder without stages continues the course, and adds no second 第一阶段. */
async function adoptLastStage(courseId: string): Promise<void> {
  const [last] = await db()
    .select({ recordId: stages.id })
    .from(stages)
    .where(and(eq(stages.courseId, courseId), isNull(stages.removedAt)))
    .orderBy(desc(stages.position))
    .limit(1);
  if (last) await recordEntry({ ...last, courseId, level: 'stage', path: '' });
}

export async function beginImport(
  member: StaffMember,
  source: ImportSource,
  courseId?: string,
): Promise<Course> {
  if (courseId) await assertMayManageCourse(member, courseId);
  if (source.plan.lessons.length === 0) throw badRequest('文件夹里没有可以做成课时的文件');
  const folder = source.folder.location;
  const course = courseId
    ? await readCourse(courseId)
    : await createCourse({ title: folderTitle(folder), teachers: [{ userId: member.userId }] });

  const known = await readKnownCourse(course.id, source);
  if (known) {
    await recordRenames(known);
  } else {
    // Finished, so that a later run of the command never publishes it unasked.
    const row = { courseId: course.id, folder, title: course.title, isFinished: true };
    await db().insert(importedCourses).values(row).onConflictDoNothing();
    await adoptLastStage(course.id);
  }
  return course;
}
