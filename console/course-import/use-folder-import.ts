import { useEffect, useRef, useState } from 'react';
import { v4 as randomId } from 'uuid';
import type { FolderPlan } from '@contract/course-import';
import type { UploadProgress } from '../files/upload-file';
import { api } from '../lib/api';
import { refreshQueries } from '../lib/queries';
import { useUploadWarning } from '../ui/unsaved-changes';
import { importFile } from './import-file';
import type { LocalFolder } from './read-folder';

export interface PlannedFolder {
  folder: LocalFolder;
  plan: FolderPlan;
  /** The course to add to. Without one, the import makes a course. */
  courseId?: string;
}

export type FileState =
  | { status: 'running'; progress: UploadProgress }
  | { status: 'done'; notes: string[] }
  | { status: 'failed'; reason: string };

export interface FolderImport {
  /** What there is to upload, in order. */
  paths: string[];
  states: ReadonlyMap<string, FileState>;
  isRunning: boolean;
  /** Set once the import has begun. */
  courseId?: string;
  /** Why it could not begin. */
  error?: Error;
  /** Imports these files one after another. A failure stops only its own file. */
  run(paths: string[]): void;
}

function pathsToUpload({ cover, intro, chapters }: FolderPlan): string[] {
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const newPaths = lessons.filter(({ state }) => state === 'new').map(({ path }) => path);
  return lessons.length === 0 ? [] : [cover, intro, ...newPaths].filter((path) => path !== null);
}

export function useFolderImport(planned: PlannedFolder): FolderImport {
  const { folder, plan } = planned;
  const [states, setStates] = useState<FolderImport['states']>(new Map());
  const [isRunning, setRunning] = useState(false);
  const [courseId, setCourseId] = useState<string>();
  const [error, setError] = useState<Error>();
  const [idempotencyKey] = useState(() => randomId());
  const [uploaded] = useState(() => new Map<string, string>());
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  useUploadWarning(isRunning);

  async function begin(): Promise<string> {
    const body = { folder: folder.listing, courseId: planned.courseId };
    const begun = await api('POST /api/admin/course-imports', { body }, { idempotencyKey });
    setCourseId(begun.courseId);
    return begun.courseId;
  }

  async function importEach(paths: string[], signal: AbortSignal): Promise<void> {
    const job = { courseId: courseId ?? (await begin()), folder, uploaded, signal };
    for (const path of paths) {
      if (signal.aborted) return;
      const show = (state: FileState): void => setStates((all) => new Map(all).set(path, state));
      try {
        const notes = await importFile(path, {
          ...job,
          visibility: path === plan.cover ? 'public' : 'private',
          onProgress: (progress) => show({ status: 'running', progress }),
        });
        show({ status: 'done', notes });
      } catch (failure) {
        show({ status: 'failed', reason: (failure as Error).message });
      }
    }
  }

  function run(paths: string[]): void {
    running.current = new AbortController();
    setRunning(true);
    setError(undefined);
    setStates((all) => new Map([...all].filter(([path]) => !paths.includes(path))));
    void importEach(paths, running.current.signal)
      .catch(setError)
      .finally(() => {
        setRunning(false);
        void refreshQueries();
      });
  }

  return { paths: pathsToUpload(plan), states, isRunning, courseId, error, run };
}
