import { z } from 'zod';
import { id, requiredText } from './common';
import { defineCalls } from './define';

export const MAX_FOLDER_FILES = 5000;

/** Relative to the folder, with `/`. */
const path = z.string().min(1).max(1000).normalize('NFC');

/** A folder on a staff member's computer. See `file-fingerprint.ts` for the fingerprint. */
const folder = z.object({
  name: requiredText(255),
  files: z
    .array(z.object({ path, fingerprint: z.hash('sha256') }))
    .max(MAX_FOLDER_FILES, `文件夹里的文件不能超过 ${MAX_FOLDER_FILES} 个`),
});
export type ListedFolder = z.infer<typeof folder>;

const pathProblem = z.object({ path: z.string(), reason: z.string() });

const folderPlan = z.object({
  title: z.string(),
  /** A course that the caller manages and that was made of this same folder. */
  earlierCourse: z.object({ id, title: z.string() }).nullable(),
  /** The paths of the cover and the introduction, if the course will take them. */
  cover: z.string().nullable(),
  intro: z.string().nullable(),
  chapters: z.array(
    z.object({
      stage: z.string(),
      title: z.string(),
      lessons: z.array(
        z.object({
          path: z.string(),
          title: z.string(),
          /** Only a new one is imported. A changed one keeps the content that it had. */
          state: z.enum(['new', 'imported', 'changed']),
        }),
      ),
    }),
  ),
  skipped: z.array(pathProblem),
});
export type FolderPlan = z.infer<typeof folderPlan>;

export const courseImportCalls = defineCalls({
  'POST /api/admin/course-imports/plan': {
    summary: 'What a folder would become: a new course, or an addition to `courseId`',
    access: 'courses.manage',
    audit: false,
    body: z.object({ folder, courseId: id.optional() }),
    response: folderPlan,
  },
  'POST /api/admin/course-imports': {
    summary: 'Begin importing a folder into `courseId`, or into a new draft taught by the caller',
    access: 'courses.manage',
    audit: '从文件夹导入课程',
    idempotent: true,
    body: z.object({ folder, courseId: id.optional() }),
    response: z.object({ courseId: id }),
  },
  'POST /api/admin/course-imports/{courseId}/files': {
    summary:
      'Make an uploaded file the lesson, cover or introduction that the plan says. Acts once',
    access: 'courses.manage',
    // The import as a whole is one entry.
    audit: false,
    params: z.object({ courseId: id }),
    body: z.object({
      folder,
      path,
      fileId: id,
      /** An article's uploaded pictures. Null for one that was refused. */
      pictures: z
        .array(z.object({ path, fileId: id.nullable() }))
        .max(MAX_FOLDER_FILES)
        .default([]),
    }),
    response: z.object({
      /** If there are any, nothing was done: upload them and repeat the call. */
      neededPictures: z.array(z.string()),
      notes: z.array(pathProblem),
    }),
  },
});
