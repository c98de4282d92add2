import { z } from 'zod';
import { id } from './common';

export const orderStamp = z
  .string()
  .max(100)
  .describe('Changes whenever an entry is added, moved or removed.');

/** A new place in a tree. One chosen in an order that has since changed is refused as a conflict. */
export const treeMoveSchema = z.object({
  parentId: id.nullable(),
  index: z.int32().min(0).describe('Among its new siblings, from 0.'),
  orderStamp,
});
export type TreeMove = z.infer<typeof treeMoveSchema>;
