import { useEffect, useRef, useState } from 'react';
import type { FileVisibility, StoredFileInfo } from '@contract/files';
import { useUploadWarning } from '../ui/unsaved-changes';
import { CANCELLED, uploadFile, type UploadProgress } from './upload-file';

export type UploadState =
  | { status: 'idle' }
  | { status: 'running'; file: File; progress: UploadProgress }
  | { status: 'failed'; file: File; error: Error };

interface UploadControls {
  state: UploadState;
  start(file: File): void;
  cancel(): void;
}

/** One upload at a time. `onDone` may throw to refuse the file. Leaving the page only pauses it. */
export function useUpload(
  visibility: FileVisibility,
  onDone: (stored: StoredFileInfo) => void,
): UploadControls {
  const [state, setState] = useState<UploadState>({ status: 'idle' });
  const running = useRef<AbortController>();
  // An upload outlasts many renders, and must end in the latest one's callback.
  const latestOnDone = useRef(onDone);
  useEffect(() => {
    latestOnDone.current = onDone;
  });
  useEffect(() => () => running.current?.abort(), []);
  useUploadWarning(state.status === 'running');

  function cancel(): void {
    running.current?.abort(CANCELLED);
    setState({ status: 'idle' });
  }

  async function run(file: File): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (next: UploadState): void => (signal.aborted ? undefined : setState(next));
    try {
      const onProgress = (progress: UploadProgress): void =>
        show({ status: 'running', file, progress });
      const stored = await uploadFile(file, { visibility, signal, onProgress });
      latestOnDone.current(stored);
      show({ status: 'idle' });
    } catch (error) {
      show({ status: 'failed', file, error: error as Error });
    }
  }

  return { state, start: (file) => void run(file), cancel };
}
