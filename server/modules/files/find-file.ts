import { eq } from 'drizzle-orm';
import { db, transaction } from '@server/runtime/context';
import { files, type StoredFile } from './tables';

/** Works inside or outside a transaction. */
export async function findFile(id: string): Promise<StoredFile | undefined> {
  const [file] = await transaction(() => db().select().from(files).where(eq(files.id, id)));
  return file;
}
