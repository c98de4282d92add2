import path from 'node:path';
import type { FileKind } from '@contract/files';

export interface FileType {
  kind: FileKind;
  mimeType: string;
  extension: string;
}

/** What a file's content says about it. */
export interface FileFacts extends FileType {
  width?: number;
  height?: number;
  durationMs?: number;
  /** Why phones cannot play or open it. */
  problem?: string;
}

/** The only types that are ever sent under their own media type. */
export const FILE_TYPES = {
  jpg: { kind: 'image', mimeType: 'image/jpeg', extension: 'jpg' },
  png: { kind: 'image', mimeType: 'image/png', extension: 'png' },
  gif: { kind: 'image', mimeType: 'image/gif', extension: 'gif' },
  webp: { kind: 'image', mimeType: 'image/webp', extension: 'webp' },
  avif: { kind: 'image', mimeType: 'image/avif', extension: 'avif' },
  mp4: { kind: 'video', mimeType: 'video/mp4', extension: 'mp4' },
  m4a: { kind: 'audio', mimeType: 'audio/mp4', extension: 'm4a' },
  mp3: { kind: 'audio', mimeType: 'audio/mpeg', extension: 'mp3' },
  wav: { kind: 'audio', mimeType: 'audio/wav', extension: 'wav' },
  pdf: { kind: 'pdf', mimeType: 'application/pdf', extension: 'pdf' },
} as const satisfies Record<string, FileType>;

const KINDS_BY_EXTENSION: [FileKind, RegExp][] = [
  ['image', /^(jpe?g|png|gif|webp|avif|hei[cf]|bmp|tiff?)$/],
  ['video', /^(mp4|m4v|mov|avi|mkv|wmv|flv|webm|rmvb|rm|mpe?g|ts|mts|3gp)$/],
  ['audio', /^(mp3|m4a|wav|aac|flac|ogg|opus|wma|amr|ape)$/],
  ['pdf', /^pdf$/],
];

export function extensionOf(name: string): string {
  const extension = path.extname(name).slice(1).toLowerCase();
  return /^[a-z\d]{1,8}$/.test(extension) ? extension : 'bin';
}

/** What a name claims. It sets the size limit while the content is still arriving. */
export function kindByName(name: string): FileKind {
  const extension = extensionOf(name);
  return KINDS_BY_EXTENSION.find(([, pattern]) => pattern.test(extension))?.[0] ?? 'other';
}

export function otherFile(name: string, problem?: string): FileFacts {
  const extension = extensionOf(name);
  return { kind: 'other', mimeType: 'application/octet-stream', extension, problem };
}
