import { existsSync } from 'node:fs';
import path from 'node:path';
import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { matchLessons } from './planning/match-lessons';
import type { CoursePlan } from './planning/plan-course';
import { fileAt, type Folder } from './scan-folder';
import {
  importedCourses,
  importedEntries,
  type ImportedCourse,
  type ImportedEntry,
} from './tables';

export interface ImportOptions {
  title?: string;
  priceFen?: number;
  subject?: string;
  /** Left out, a new course is published and a known one keeps its state. */
  state?: 'draft' | 'published';
}

export interface ImportSource {
  folder: Folder;
  plan: CoursePlan;
  options: ImportOptions;
}

/** What earlier runs made of a folder. */
export interface KnownCourse extends ImportedCourse {
  entries: ImportedEntry[];
  /** By the path that each file has now. */
  lessons: Map<string, ImportedEntry>;
}

/** The share of a course's imported lessons that the folder holds. */
export async function shareInFolder(courseId: string, folder: Folder): Promise<number> {
  const fingerprints = [...folder.files.values()].map((file) => file.fingerprint);
  const rows = await db()
    .select({ isHere: inArray(importedEntries.fingerprint, fingerprints).mapWith(Boolean) })
    .from(importedEntries)
    .where(and(eq(importedEntries.courseId, courseId), eq(importedEntries.level, 'lesson')));
  return rows.filter(({ isHere }) => isHere).length / rows.length;
}

/**
 * A folder in a new place is a known one if it holds most of its lessons, and either has its name
 * or the old one is gone. A copy under another name or `--title` is meant as another course.
 */
async function findImport({ folder, options }: ImportSource): Promise<ImportedCourse | undefined> {
  const imports = await db().select().from(importedCourses).orderBy(importedCourses.courseId);
  const samePlace = imports.find((known) => known.folder === folder.location);
  if (samePlace) return samePlace;

  const nameOf = (location: string): string => path.basename(location).normalize('NFC');
  for (const known of imports) {
    // Of a folder that came through the console, only the name is known.
    const isGone = path.isAbsolute(known.folder) && !existsSync(known.folder);
    const mayBeIt = isGone || nameOf(known.folder) === nameOf(folder.location);
    if (!mayBeIt || (options.title ?? known.title) !== known.title) continue;
    if ((await shareInFolder(known.courseId, folder)) > 0.5) return known;
  }
  return undefined;
}

export async function findKnownCourse(source: ImportSource): Promise<KnownCourse | undefined> {
  const known = await findImport(source);
  return known && withEntries(known, source);
}

export async function readKnownCourse(
  courseId: string,
  source: ImportSource,
): Promise<KnownCourse | undefined> {
  const [known] = await db()
    .select()
    .from(importedCourses)
    .where(eq(importedCourses.courseId, courseId));
  return known && withEntries(known, source);
}

async function withEntries(known: ImportedCourse, source: ImportSource): Promise<KnownCourse> {
  const entries = await db()
    .select()
    .from(importedEntries)
    .where(eq(importedEntries.courseId, known.courseId))
    .orderBy(importedEntries.recordId);
  const files = source.plan.lessons.map(({ path }) => ({ path, ...fileAt(source.folder, path) }));
  const lessons = matchLessons(
    files,
    entries.filter(({ level }) => level === 'lesson'),
  );
  return { ...known, entries, lessons };
}

export async function recordEntry(entry: typeof importedEntries.$inferInsert): Promise<void> {
  const { schoolId, courseId, recordId } = importedEntries;
  await db()
    .insert(importedEntries)
    .values(entry)
    .onConflictDoUpdate({ target: [schoolId, courseId, recordId], set: { path: entry.path } });
}

/** Notes the new names of renamed files, so that a later edit of one is not taken for a new file. */
export async function recordRenames({ lessons }: KnownCourse): Promise<void> {
  for (const [path, entry] of lessons) {
    if (path !== entry.path) await recordEntry({ ...entry, path });
  }
}
