import { and, eq, inArray } from 'drizzle-orm';
import type { FileVisibility } from '@contract/files';
import { files } from '@server/modules/files';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { privateImageUrl } from './image-uploads';

/** Refuses a form's photos unless each is a different image that this person uploaded. */
export async function assertOwnImages(
  userId: string,
  ids: string[],
  { field = 'photoIds', visibility }: { field?: string; visibility?: FileVisibility } = {},
): Promise<void> {
  if (ids.length === 0) return;
  const areOwn = and(
    inArray(files.id, ids),
    eq(files.uploaderId, userId),
    eq(files.kind, 'image'),
    visibility && eq(files.visibility, visibility),
  );
  if ((await db().$count(files, areOwn)) < ids.length) {
    throw invalidField(field, '有照片没有上传成功，请删除后重新添加');
  }
}

/** Check the reader's right first. One that went with its owner's account is left out. */
export async function privatePhotos(ids: string[]): Promise<{ id: string; url: string }[]> {
  if (ids.length === 0) return [];
  const kept = await db().select({ id: files.id }).from(files).where(inArray(files.id, ids));
  const photos = [];
  for (const id of ids.filter((wanted) => kept.some((file) => file.id === wanted))) {
    photos.push({ id, url: await privateImageUrl(id) });
  }
  return photos;
}
