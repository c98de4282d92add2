import { useEffect, useRef, useState } from 'react';
import { v4 as randomId } from 'uuid';
import type { NewLessonForm } from '@contract/courses-outline';
import type { StoredFileInfo } from '@contract/files';
import { uploadFile, type UploadProgress } from '../files/upload-file';
import { api } from '../lib/api';
import { refreshQueries } from '../lib/queries';
import { useUploadWarning } from '../ui/unsaved-changes';
import type { EntryDialogProps } from './entry-props';
import { titleOfFile } from './file-titles';

export interface BatchItem {
  /** Also the idempotency key, so that a retry never adds a lesson twice. */
  key: string;
  file: File;
  /** Kept so that a retry need not send the file again. */
  stored?: StoredFileInfo;
  progress?: UploadProgress;
  error?: string;
  isAdded?: boolean;
}

interface BatchUpload {
  items: BatchItem[];
  isRunning: boolean;
  pick(files: File[]): void;
  setItems(items: BatchItem[]): void;
  /** Adds whatever is not added yet. A file that fails does not stop the others. */
  start(): void;
}

/** Puts 第2讲 before 第10讲. */
const nameOrder = new Intl.Collator('zh-CN', { numeric: true });

function lessonOf({ id: fileId, name, kind }: StoredFileInfo): NewLessonForm {
  const lesson = { title: titleOfFile(name), isTrial: false, fileId };
  if (kind === 'pdf') return { ...lesson, kind };
  if (kind === 'video' || kind === 'audio') return { ...lesson, kind, source: 'file' };
  throw new Error('只有视频、音频和 PDF 能做成课时');
}

export function useBatchUpload(params: EntryDialogProps['params']): BatchUpload {
  const [items, setItems] = useState<BatchItem[]>([]);
  const [isRunning, setRunning] = useState(false);
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  useUploadWarning(isRunning);

  async function addOne({ key, file, ...item }: BatchItem, signal: AbortSignal): Promise<void> {
    const update = (changes: Partial<BatchItem>): void =>
      setItems((all) => all.map((one) => (one.key === key ? { ...one, ...changes } : one)));
    update({ error: undefined });
    try {
      const stored =
        item.stored ??
        (await uploadFile(file, {
          visibility: 'private',
          signal,
          onProgress: (progress) => update({ progress }),
        }));
      update({ stored });
      const body = lessonOf({ ...stored, name: file.name });
      await api(
        'POST /api/admin/courses/{id}/chapters/{entryId}/lessons',
        { params, body },
        { idempotencyKey: key },
      );
      update({ isAdded: true, progress: undefined });
      void refreshQueries();
    } catch (error) {
      update({ error: (error as Error).message, progress: undefined });
    }
  }

  async function addAll(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setRunning(true);
    // One at a time, so that the lessons arrive in the order shown.
    for (const item of items) if (!item.isAdded && !signal.aborted) await addOne(item, signal);
    setRunning(false);
  }

  function pick(files: File[]): void {
    const sorted = files.toSorted((a, b) => nameOrder.compare(a.name, b.name));
    setItems([...items, ...sorted.map((file) => ({ key: randomId(), file }))]);
  }

  return { items, isRunning, pick, setItems, start: () => void addAll() };
}
