let runningCount = 0;

/** Whether an essay's photo is on its way, and so not yet part of any answer. */
export const isUploadingPhotos = (): boolean => runningCount > 0;

export function whileUploadingPhotos(upload: () => Promise<void>): Promise<void> {
  runningCount += 1;
  return upload().finally(() => (runningCount -= 1));
}
