import { uploadFile, type UploadOptions } from '../files/upload-file';
import { api } from '../lib/api';
import { hasStatus } from '../lib/send';
import type { LocalFolder } from './read-folder';

export function fileIn(folder: LocalFolder, path: string): File {
  const file = folder.files.get(path);
  if (!file) throw new Error(`${path} was planned but not listed`);
  return file;
}

interface FileImport extends UploadOptions {
  courseId: string;
  folder: LocalFolder;
  /** The ids of what has been uploaded, by path, so that a retry or a shared picture goes up once. */
  uploaded: Map<string, string>;
}

/** Uploads one file, with the pictures that it shows, and adds it to the course. Returns any notes. */
export async function importFile(path: string, job: FileImport): Promise<string[]> {
  const { courseId, folder, uploaded, signal } = job;

  async function upload(filePath: string, options: UploadOptions): Promise<string> {
    const id = uploaded.get(filePath) ?? (await uploadFile(fileIn(folder, filePath), options)).id;
    uploaded.set(filePath, id);
    return id;
  }

  /** A damaged picture costs the article only that picture. */
  const uploadPicture = (picture: string): Promise<string | null> =>
    upload(picture, { visibility: 'public', signal }).catch((error: unknown) => {
      if (hasStatus(error, 400) || hasStatus(error, 413)) return null;
      throw error;
    });

  const fileId = await upload(path, job);
  const pictures: { path: string; fileId: string | null }[] = [];
  for (;;) {
    const { neededPictures, notes } = await api('POST /api/admin/course-imports/{courseId}/files', {
      params: { courseId },
      body: { folder: folder.listing, path, fileId, pictures },
    });
    if (neededPictures.length === 0) {
      return notes.map((note) =>
        note.path === path ? note.reason : `${note.path}：${note.reason}`,
      );
    }
    for (const picture of neededPictures) {
      pictures.push({ path: picture, fileId: await uploadPicture(picture) });
    }
  }
}
