import { compareNames } from './name-order';
import { extensionOf, fileTitle, isLitter, parentOf } from './names';

/** Lessons with one title come in this order. Formats that phones lack are read to say why. */
const LESSON_FORMATS = [
  ['media', /^(mp4|m4v|mov|avi|mkv|wmv|flv|webm|rmvb|rm|mpe?g|ts|mts|3gp)$/],
  ['media', /^(mp3|m4a|wav|aac|flac|ogg|opus|wma|amr|ape)$/],
  ['markdown', /^(md|markdown)$/],
  ['text', /^txt$/],
  ['pdf', /^pdf$/],
] as const;

const IMAGE = /^(jpe?g|png|gif|webp|avif|hei[cf]|bmp)$/;
const OFFICE = /^(docx?|pptx?|xlsx?|wps|dps|et|key|pages)$/;
const ARCHIVE = /^(zip|rar|7z|tar|gz)$/;
const COVER_TITLE = /\b(cover|poster)|^folder$|封面|海报/i;
const INTRO_TITLE = /^((课程)?(简介|介绍|说明|详情)|intro|readme)$/i;

export type LessonFormat = (typeof LESSON_FORMATS)[number][0];

export interface PlannedLesson {
  path: string;
  title: string;
  format: LessonFormat;
}

export interface PathProblem {
  path: string;
  reason: string;
}

export interface SortedFiles {
  lessons: PlannedLesson[];
  intro?: PlannedLesson;
  cover?: string;
  /** Every image, the cover included. Articles may show them. */
  pictures: string[];
  unsupported: PathProblem[];
}

const formatIndex = (path: string): number =>
  LESSON_FORMATS.findIndex(([, pattern]) => pattern.test(extensionOf(path)));

export const compareFormats = (left: string, right: string): number =>
  formatIndex(left) - formatIndex(right);

function whyUnsupported(path: string): string {
  const extension = extensionOf(path);
  if (OFFICE.test(extension)) return '不支持 Office 文档，请另存为 PDF';
  if (ARCHIVE.test(extension)) return '不支持压缩包，请先解压';
  return '不支持这种文件，课时可以是 mp4、mp3、m4a、pdf、md 或 txt';
}

/** Unpacking an archive often leaves the whole course inside one more folder. */
function isAtTop(path: string, paths: string[]): boolean {
  const parent = parentOf(path);
  if (parent === '') return true;
  const isWrapper = paths.every((other) => other.startsWith(`${parent}/`));
  return isWrapper && paths.some((other) => parentOf(other) !== parent);
}

function chooseCover(pictures: string[], paths: string[]): string | undefined {
  const depth = (path: string): number => path.split('/').length;
  const [named] = pictures
    .filter((path) => COVER_TITLE.test(fileTitle(path)))
    .sort((left, right) => depth(left) - depth(right) || compareNames(left, right));
  const atTop = pictures.filter((path) => isAtTop(path, paths));
  return named ?? (atTop.length === 1 ? atTop[0] : undefined);
}

/** Says what each file is for, by its path alone. */
export function classifyFiles(allPaths: readonly string[]): SortedFiles {
  const paths = allPaths.filter((path) => !isLitter(path)).sort();
  const candidates: PlannedLesson[] = [];
  const pictures: string[] = [];
  const unsupported: PathProblem[] = [];
  for (const path of paths) {
    const format = LESSON_FORMATS[formatIndex(path)]?.[0];
    if (format) candidates.push({ path, title: fileTitle(path), format });
    else if (IMAGE.test(extensionOf(path))) pictures.push(path);
    else unsupported.push({ path, reason: whyUnsupported(path) });
  }

  const intro = candidates.find(
    (file) => isArticle(file) && INTRO_TITLE.test(file.title) && isAtTop(file.path, paths),
  );
  const lessons = candidates.filter((file) => file !== intro);
  return { lessons, intro, cover: chooseCover(pictures, paths), pictures, unsupported };
}

export function isArticle({ format }: PlannedLesson): boolean {
  return format === 'markdown' || format === 'text';
}
