import { pickFiles, readBytes } from './browser';
import type { ChooseFile } from './types';

/** Call it straight from a tap. */
export const chooseFile: ChooseFile = async (extensions) => {
  const [file] = await pickFiles(extensions.map((extension) => `.${extension}`).join(), 1);
  return file && { name: file.name, sizeBytes: file.size, read: () => readBytes(file) };
};
