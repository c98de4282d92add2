import { eq, inArray } from 'drizzle-orm';
import { db, transaction } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { invalidField, notFound } from '@server/runtime/errors';
import { files, type StoredFile } from './tables';

/** Works inside or outside a transaction. */
export async function findFile(id: string): Promise<StoredFile | undefined> {
  const [file] = await transaction(() => db().select().from(files).where(eq(files.id, id)));
  return file;
}

export async function readFiles(ids: string[]): Promise<(id: string) => StoredFile> {
  const rows = await db().select().from(files).where(inArray(files.id, ids));
  return (id) =>
    foundRow(
      rows.filter((row) => row.id === id),
      '文件不存在',
    );
}

export async function readFile(id: string): Promise<StoredFile> {
  const file = await findFile(id);
  if (!file) throw notFound('文件不存在');
  return file;
}

/** For a form's picture that anyone may load. `field` is its path in the form. */
export async function assertPublicImage(field: string, fileId: string | null): Promise<void> {
  if (fileId && (await findFile(fileId))?.visibility !== 'public') {
    throw invalidField(field, '图片不存在，请重新上传');
  }
}
