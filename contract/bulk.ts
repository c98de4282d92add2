import { z } from 'zod';
import { id } from './common';

/** One bulk change is one transaction, and other changes to its records wait for it. */
export const MAX_BULK_SIZE = 1000;

export const selectedIds = z
  .array(id)
  .min(1, '请至少选择一项')
  .max(MAX_BULK_SIZE, `一次最多处理 ${MAX_BULK_SIZE} 项`);

export const bulkResultSchema = z.object({
  changedCount: z.number().int(),
  skipped: z.array(z.object({ id, name: z.string(), reason: z.string() })),
});
export type BulkResult = z.infer<typeof bulkResultSchema>;
