import { currentRuntime, currentSchool, now } from '@server/runtime/context';
import { forbidden, notFound } from '@server/runtime/errors';
import { fromNow } from '@server/runtime/time';
import { findFile } from './find-file';

const PURPOSE = 'file-address';

interface SignedAddress {
  id: string;
  expires: string;
  signature: string;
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
export async function signedFileUrl(
  fileId: string,
  validForMs: number,
): Promise<{ url: string; expiresAt: Date }> {
  const file = await findFile(fileId);
  if (!file) throw notFound('文件不存在');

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
