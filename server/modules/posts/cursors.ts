import { z } from 'zod';
import { id } from '@contract/common';
import { invalidField } from '@server/runtime/errors';

const wholeNumber = z
  .string()
  .regex(/^\d{1,13}$/)
  .transform(Number);
const cursorSchema = z.tuple([wholeNumber, wholeNumber, id]);

/** Where a page of a feed ended. Posts that arrive later cannot move it. */
export interface Cursor {
  /** The last post's time; in a feed by heat, the moment at which heat is measured. */
  at: Date;
  heat: number;
  id: string;
}

export const writeCursor = (cursor: Cursor): string =>
  `${cursor.at.getTime()}_${cursor.heat}_${cursor.id}`;

export function readCursor(written: string | undefined): Cursor | undefined {
  if (!written) return undefined;
  const parts = cursorSchema.safeParse(written.split('_')).data;
  if (!parts) throw invalidField('Cursor', 'Cursor 须是上一页返回的 next');
  return { at: new Date(parts[0]), heat: parts[1], id: parts[2] };
}
