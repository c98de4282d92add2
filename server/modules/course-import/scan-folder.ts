import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { MAX_FOLDER_FILES } from '@contract/course-import';
import { fingerprintRanges } from '@contract/file-fingerprint';
import { errorCode, OperatorError } from '@server/runtime/errors';
import type { PathProblem } from './planning/classify';
import { decodeText } from '@server/runtime/decode-text';
import { isLitter } from './planning/names';

const READ_FAILURES: Record<string, string> = {
  EACCES: '没有读取权限',
  EPERM: '没有读取权限',
  EBUSY: '文件正被其他程序占用',
  ENOENT: '文件不存在，或链接已失效',
  ELOOP: '链接指向它自己',
};

export interface FolderFile {
  /** Bytes, because an archive made on Windows unpacks to names that are not UTF-8. */
  location: Buffer;
  sizeBytes: number;
  /** Recognises the file under another name without reading all of it. */
  fingerprint: string;
}

/** A folder on the server's disk, or one that a browser has listed. */
export interface Folder<File = Pick<FolderFile, 'fingerprint'>> {
  /** With links resolved. */
  location: string;
  /** By relative path, in NFC and with `/`. */
  files: Map<string, File>;
}

export interface ScannedFolder extends Folder<FolderFile> {
  unreadable: PathProblem[];
}

async function describeFile(location: Buffer, sizeBytes: number): Promise<FolderFile> {
  const hash = createHash('sha256').update(String(sizeBytes));
  for (const { start, end } of fingerprintRanges(sizeBytes)) {
    const sample = createReadStream(location, { start, end: end - 1 });
    for await (const chunk of sample) hash.update(chunk as Buffer);
  }
  return { location, sizeBytes, fingerprint: hash.digest('hex') };
}

async function resolveFolder(folder: string): Promise<string> {
  try {
    const location = await fs.realpath(folder);
    await (await fs.opendir(location)).close();
    return location;
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: `There is no folder ${folder}`,
      ENOTDIR: `${folder} is a file. Give the folder that holds the lessons.`,
      EACCES: `No permission to read ${folder}`,
    };
    const cause = causes[errorCode(error) ?? ''];
    throw cause ? new OperatorError(cause) : error;
  }
}

const isWithin = (inner: string, outer: string): boolean =>
  path.join(inner, path.sep).startsWith(path.join(outer, path.sep));

export async function scanFolder(folder: string): Promise<ScannedFolder> {
  const root = await resolveFolder(folder);
  const scanned: ScannedFolder = { location: root, files: new Map(), unreadable: [] };
  const walked = [root];

  /** A link is followed only to a tree that is not read anyway, so no loop can form. */
  async function leadsSomewhereNew(link: Buffer): Promise<boolean> {
    const target = await fs.realpath(link);
    if (walked.some((tree) => isWithin(target, tree) || isWithin(tree, target))) return false;
    walked.push(target);
    return true;
  }

  async function visit(location: Buffer, relative: string): Promise<void> {
    const stats = await fs.stat(location);
    if (stats.isFile()) {
      scanned.files.set(relative, await describeFile(location, stats.size));
    } else if (stats.isDirectory()) {
      const isLink = (await fs.lstat(location)).isSymbolicLink();
      if (!isLink || (await leadsSomewhereNew(location))) await walk(location, `${relative}/`);
    }
    if (scanned.files.size > MAX_FOLDER_FILES) {
      throw new OperatorError(
        `${folder} has over ${MAX_FOLDER_FILES} files. Give one course's folder.`,
      );
    }
  }

  async function walk(directory: Buffer, prefix: string): Promise<void> {
    for (const rawName of await fs.readdir(directory, { encoding: 'buffer' })) {
      const name = (decodeText(rawName) ?? rawName.toString()).normalize('NFC');
      if (isLitter(name) || isLitter(rawName.toString())) continue;
      try {
        await visit(Buffer.concat([directory, Buffer.from(path.sep), rawName]), prefix + name);
      } catch (error) {
        const reason = READ_FAILURES[errorCode(error) ?? ''];
        if (!reason) throw error;
        scanned.unreadable.push({ path: prefix + name, reason });
      }
    }
  }

  await walk(Buffer.from(root), '');
  return scanned;
}

export function fileAt<File>(folder: Folder<File>, relative: string): File {
  const file = folder.files.get(relative);
  if (!file) throw new Error(`${relative} was planned but not scanned`);
  return file;
}
