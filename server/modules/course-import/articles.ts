import fs from 'node:fs/promises';
import path from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { Readable } from 'node:stream';
import { marked } from 'marked';
import sanitizeHtml from 'sanitize-html';
import { publicImageUrl, storeFile, type StoredFile } from '@server/modules/files';
import { badRequest, tooLarge } from '@server/runtime/errors';
import { escapeHtml, richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';
import { orNote } from './or-note';
import type { PathProblem, PlannedLesson } from './planning/classify';
import { decodeText } from '@server/runtime/decode-text';
import { baseName, parentOf } from './planning/names';
import { fileAt, type Folder, type ScannedFolder } from './scan-folder';

const MAX_ARTICLE_MEGABYTES = 2;
const PICTURE_WIDTH = 1080;
const FRONT_MATTER = /^---\n(\w+:.*\n)([\w\s-].*\n)*?---\n/;
const EMBEDDED_PICTURE = /^data:image\/\w+;base64,/;

export const UNUSED_PICTURE = '图片没有被图文引用；要用作封面，请命名为“封面”';

/** Gives the stored picture for a path in the folder. */
type PictureSource = (path: string) => Promise<StoredFile>;

export interface Article {
  path: string;
  /** Not yet sanitised. */
  html: string;
  /** Each picture's address as it was written, and the folder's file that it means. */
  pictures: Map<string, string | undefined>;
}

function textToHtml(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => `<p>${escapeHtml(line.trimEnd())}</p>`).join('');
}

/** Drops each picture for which `replace` has no address. */
function replacePictures(html: string, replace: (src: string) => string | undefined): string {
  return sanitizeHtml(html, {
    allowedTags: false,
    allowedAttributes: false,
    allowVulnerableTags: true,
    transformTags: {
      img(tagName, attribs) {
        const src = replace(attribs.src ?? '');
        return src ? { tagName, attribs: { ...attribs, src } } : { tagName: 'span', attribs: {} };
      },
    },
  });
}

/** Only among the folder's own files, so an article cannot publish anything from elsewhere. */
function locatePicture(src: string, articlePath: string, paths: string[]): string | undefined {
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  const written = decodePercents(src.replace(/[?#].*/, '')).replaceAll('\\', '/');
  const wanted = fold(path.posix.join(parentOf(articlePath), written));
  // Editors write where the picture was on the teacher's machine.
  const namesakes = paths.filter((file) => fold(baseName(file)) === baseName(wanted));
  return (
    namesakes.find((file) => fold(file) === wanted) ??
    (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}

export function readArticle(folder: ScannedFolder, file: PlannedLesson): Promise<Article> {
  const { location, sizeBytes } = fileAt(folder, file.path);
  return parseArticle(folder, file, { sizeBytes, read: () => fs.readFile(location) });
}

export async function parseArticle(
  folder: Folder,
  file: PlannedLesson,
  { sizeBytes, read }: { sizeBytes: number; read: () => Promise<Buffer> },
): Promise<Article> {
  if (sizeBytes > MAX_ARTICLE_MEGABYTES * 1024 * 1024) {
    throw tooLarge(`图文不能超过 ${MAX_ARTICLE_MEGABYTES} MB`);
  }
  const text = decodeText(await read());
  if (text === undefined) throw badRequest('内容不是文字，或编码无法识别，请另存为 UTF-8');

  const html =
    file.format === 'markdown'
      ? marked.parse(text.replace(FRONT_MATTER, ''), { async: false, breaks: true })
      : textToHtml(text);
  const pictures: Article['pictures'] = new Map();
  replacePictures(html, (src) => {
    pictures.set(src, locatePicture(src, file.path, [...folder.files.keys()]));
    return src;
  });
  if (pictures.size === 0 && !richTextToPlain(html)) throw badRequest('文件是空的');
  return { path: file.path, html, pictures };
}

export function storePicture(folder: ScannedFolder, relative: string): Promise<StoredFile> {
  const source = fileAt(folder, relative).location;
  return storeFile({ source, name: baseName(relative), visibility: 'public' });
}

async function pictureAddress(
  pictureAt: PictureSource,
  src: string,
  file?: string,
): Promise<string> {
  if (/^https?:\/\//i.test(src)) return src;
  if (EMBEDDED_PICTURE.test(src)) {
    const source = Readable.from([Buffer.from(src.replace(EMBEDDED_PICTURE, ''), 'base64')]);
    const { id } = await storeFile({ source, name: '插图', visibility: 'public' });
    return publicImageUrl(id, PICTURE_WIDTH);
  }
  if (!file) throw badRequest(`在课程文件夹里找不到插图 ${decodePercents(src).slice(0, 200)}`);
  return publicImageUrl((await pictureAt(file)).id, PICTURE_WIDTH);
}

/** Stores an article's pictures and returns its safe HTML. */
export async function publishArticle(
  article: Article,
  pictureAt: PictureSource,
  notes: PathProblem[],
): Promise<string> {
  const addresses = new Map<string, string | undefined>();
  for (const [src, file] of article.pictures) {
    const address = await orNote(notes, file ?? article.path, () =>
      pictureAddress(pictureAt, src, file),
    );
    addresses.set(src, address);
  }
  return sanitizeRichText(replacePictures(article.html, (src) => addresses.get(src)));
}
