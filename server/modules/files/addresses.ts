import { currentRuntime, currentSchool, now } from '@server/runtime/context';
import { forbidden } from '@server/runtime/errors';
import { fromNow } from '@server/runtime/time';
import { readFile, readFiles } from './find-file';
import type { StoredFile } from './tables';

const PURPOSE = 'file-address';

interface SignedAddress {
  id: string;
  expires: string;
  signature: string;
}

interface SignedUrl {
  url: string;
  expiresAt: Date;
}

const signedText = (fileId: string, expires: string): string =>
  `${currentSchool().id}/${fileId}/${expires}`;

export function publicImageUrl(fileId: string, width?: number): string {
  const url = `/api/Res/imageFile/${fileId}?tenantId=${currentSchool().id}`;
  return width ? `${url}&width=${width}` : url;
}

/**
 * An address that gives the file to whoever holds it, so check the reader's right first. It has no
 * query string, because the mini-programs' players and viewers go by how an address ends.
 */
export async function signedFileUrl(fileId: string, validForMs: number): Promise<SignedUrl> {
  return sign(await readFile(fileId), validForMs);
}

/** Signs a batch of files, and returns how to look each one's address up. */
export async function signedFileUrls(
  fileIds: string[],
  validForMs: number,
): Promise<(fileId: string) => string> {
  const fileOf = await readFiles(fileIds);
  return (fileId) => sign(fileOf(fileId), validForMs).url;
}

function sign(file: StoredFile, validForMs: number): SignedUrl {
  const expiresAt = fromNow(validForMs);
  const text = signedText(file.id, String(expiresAt.getTime()));
  const signature = currentRuntime().secrets.sign(PURPOSE, text);
  const url = `/api/Res/signedFile/${text}/${signature}/${file.kind}.${file.extension}`;
  return { url, expiresAt };
}

export function checkSignedAddress({ id, expires, signature }: SignedAddress): void {
  if (!currentRuntime().secrets.verify(PURPOSE, signedText(id, expires), signature)) {
    throw forbidden('文件链接不正确，请回到页面重新打开', { reason: 'link-invalid' });
  }
  if (now().getTime() >= Number(expires)) {
    throw forbidden('文件链接已过期，请回到页面重新打开', { reason: 'link-expired' });
  }
}
