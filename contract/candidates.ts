import { z } from 'zod';
import { requiredText, text } from './common';

/** Spread over a campaign's staff call, to put it under this area's permission. */
export const FOR_STAFF = { access: 'candidates.manage' } as const;

export const cityField = text(30).default('').describe('Such as 深圳市. Empty for everywhere.');

export const SHEET_LIMITS = { fileMegabytes: 2, unpackedMegabytes: 20, rows: 2000 };

const importTallySchema = z.object({
  addedCount: z.int(),
  changedCount: z.int(),
  problems: z.array(z.object({ row: z.int(), message: z.string() })),
});
export type ImportTally = z.infer<typeof importTallySchema>;

export const importingCall = (noun: string) =>
  ({
    ...FOR_STAFF,
    summary: 'Add or update those in an xlsx, CSV or TSV file, sent as the whole body',
    audit: `导入${noun}`,
    consumes: 'application/octet-stream',
    query: z.object({ fileName: requiredText(255) }),
    response: importTallySchema,
  }) as const;
