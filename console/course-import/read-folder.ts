import { MAX_FOLDER_FILES, type ListedFolder } from '@contract/course-import';
import { fingerprintOf } from '../files/fingerprint';

/** Each file by its path, which starts with the folder's own name. */
export type FoundFiles = [path: string, file: File][];

export interface LocalFolder {
  listing: ListedFolder;
  files: Map<string, File>;
  unreadable: { path: string; reason: string }[];
}

const isHidden = (path: string): boolean => /(^|\/)\./.test(path);

function assertFewEnough(count: number): void {
  if (count <= MAX_FOLDER_FILES) return;
  throw new Error(`文件夹里的文件超过了 ${MAX_FOLDER_FILES} 个，请只选一门课程的文件夹`);
}

export const pickedFiles = (files: File[]): FoundFiles =>
  files.map((file) => [file.webkitRelativePath, file]);

async function walk(entry: FileSystemEntry, found: FoundFiles): Promise<void> {
  if (isHidden(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return assertFewEnough(found.push([entry.fullPath.slice(1), file]));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader hands out a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) await walk(child, found);
  }
}

/** Call it during the drop event: the browser empties `dropped` afterwards. */
export async function droppedFiles(dropped: DataTransfer): Promise<FoundFiles> {
  const [entry, ...others] = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entry?.isDirectory || others.length > 0) throw new Error('请把一整个文件夹拖进来，一次一个');
  const found: FoundFiles = [];
  await walk(entry, found).catch((error: unknown) => {
    throw error instanceof DOMException ? new Error('读不到这个文件夹，请改用点击选择') : error;
  });
  return found;
}

/** With `mayBeChapter`, a folder that holds no folders becomes one chapter under its own name. */
export async function readFolder(found: FoundFiles, mayBeChapter: boolean): Promise<LocalFolder> {
  const name = found[0]?.[0].split('/')[0];
  if (!name) throw new Error('这个文件夹是空的');
  const inside = found
    .map(([path, file]) => ({ path: path.slice(name.length + 1), file }))
    .filter(({ path }) => !isHidden(path));
  assertFewEnough(inside.length);
  const prefix = mayBeChapter && !inside.some(({ path }) => path.includes('/')) ? `${name}/` : '';

  const listing: ListedFolder = { name: name.normalize('NFC'), files: [] };
  const folder: LocalFolder = { listing, files: new Map(), unreadable: [] };
  for (const entry of inside) {
    const path = (prefix + entry.path).normalize('NFC');
    try {
      listing.files.push({ path, fingerprint: await fingerprintOf(entry.file) });
      folder.files.set(path, entry.file);
    } catch {
      folder.unreadable.push({ path, reason: '读不到这个文件，它可能正被其他程序占用' });
    }
  }
  return folder;
}
