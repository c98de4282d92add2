import { useEffect } from 'react';

let runningCount = 0;

/** Whether an essay's photo is on its way, and so not yet part of any answer. */
export const isUploadingPhotos = (): boolean => runningCount > 0;

/** An upload whose question has been left adds nothing, so it stops counting with its component. */
export function useCountedUpload(isUploading: boolean): void {
  useEffect(() => {
    if (!isUploading) return undefined;
    runningCount += 1;
    return () => {
      runningCount -= 1;
    };
  }, [isUploading]);
}
