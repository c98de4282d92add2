const MAX_TITLE_LENGTH = 200;

const LITTER = [
  /^(\.|~\$|~.*\.tmp$)/i,
  /^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|#recycle)$/i,
  /^(\$recycle\.bin|system volume information|lost\+found)$/i,
  /(\.(crdownload|download|downloading|part|partial|xltd|td|aria2|!ut|tmp|bak|lnk|url)|~)$/i,
  /\.(baiduyun|downloading|xltd|td)\..*cfg$|\.(xltd|td|downloading)\.cfg$|:zone\.identifier$/i,
];

const QUALITY = '(?:\\d{3,4}p|[24]k|[高超标]清|蓝光)';
/** What converters and downloaders append to a name. */
const QUALITY_TAG = new RegExp(`[[(（【]${QUALITY}[\\])）】]|(?:[\\s_-]+${QUALITY})+$`, 'gi');
const REPEATED_EXTENSION = /(\.(mp4|mp3|m4a|mov|flv|avi|pdf|docx?|pptx?|md|txt))+$/i;

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Empty for a path in the course's own folder. */
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const extensionOf = (path: string): string =>
  /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

/** What systems, editors and download tools leave in a folder. */
export function isLitter(path: string): boolean {
  return path.split('/').some((name) => LITTER.some((pattern) => pattern.test(name)));
}

export function shortenTitle(title: string): string {
  return title.slice(0, MAX_TITLE_LENGTH).replace(/\p{Surrogate}$/u, '');
}

/** Keeps the teacher's numbering, to which handouts and classmates refer. */
export function folderTitle(name: string): string {
  const title = name
    .normalize('NFC')
    .replace(QUALITY_TAG, '')
    .replace(/[\s_\p{Cc}]+/gu, ' ')
    .trim();
  return shortenTitle(title || name.trim() || '未命名');
}

export function fileTitle(path: string): string {
  const stem = baseName(path).replace(/\.[^.]+$/, '');
  return folderTitle(stem.replace(REPEATED_EXTENSION, ''));
}
