import { z } from 'zod';
import { day, id, phone, requiredText, text } from './common';
import { defineCalls } from './define';
import { learnerTagName } from './learners';

export const ROSTER_LIMITS = { fileMegabytes: 5, unpackedMegabytes: 40, rows: 10_000 };
export const ROSTER_BATCH_SIZE = 100;
export const ROSTER_ROW_LIMITS = { nameLength: 30, courses: 20, tags: 20 };

const rosterFieldSchema = z.enum(['phone', 'name', 'courses', 'expiry', 'tags', 'ignored']);
export type RosterField = z.infer<typeof rosterFieldSchema>;

const grantSchema = z.object({
  productId: id,
  lastDay: day.nullable().optional().describe('Null never ends. Left out, the product decides.'),
});

const entrySchema = z.object({
  phone,
  name: text(ROSTER_ROW_LIMITS.nameLength),
  tags: z.array(learnerTagName).max(ROSTER_ROW_LIMITS.tags),
  grants: z.array(grantSchema).max(ROSTER_ROW_LIMITS.courses),
});
export type RosterEntry = z.infer<typeof entrySchema>;

const place = { sheet: z.int(), number: z.int() };
const rowSchema = z.discriminatedUnion('outcome', [
  z.object({
    ...place,
    outcome: z.enum(['new', 'existing', 'repeated']),
    entry: entrySchema,
  }),
  z.object({
    ...place,
    outcome: z.literal('rejected'),
    reason: z.string(),
    cells: z.array(z.string()),
  }),
]);
export type RosterRow = z.infer<typeof rowSchema>;

const sheetSchema = z.object({
  name: z.string(),
  headerRow: z.int().nullable(),
  columns: z.array(z.object({ header: z.string(), example: z.string(), field: rosterFieldSchema })),
});
export type RosterSheet = z.infer<typeof sheetSchema>;

const previewSchema = z.object({
  sheets: z.array(sheetSchema).describe('One without a phone column is left out of the import.'),
  rows: z.array(rowSchema),
  productTitles: z.record(z.string(), z.string()),
});
export type RosterPreview = z.infer<typeof previewSchema>;

const optionsSchema = z
  .object({
    columns: z
      .string()
      .transform((list) => list.split(';').map((sheet) => sheet.split(',').filter(Boolean)))
      .pipe(z.array(z.array(rosterFieldSchema)))
      .describe('Corrects each column’s field: commas between columns, semicolons between sheets.'),
    productId: id.describe('Granted to everybody, besides the courses of their row.'),
    expiry: z.union([day, z.literal('never')]).describe('For rows that state none.'),
    tag: learnerTagName.describe('Given to everybody.'),
  })
  .partial();
export type RosterOptions = z.infer<typeof optionsSchema>;

const tallySchema = z.object({ created: z.int(), granted: z.int(), alreadyHeld: z.int() });
export type RosterTally = z.infer<typeof tallySchema>;

export const rostersCalls = defineCalls({
  'POST /api/admin/rosters/preview': {
    summary: 'Read an xlsx, CSV or TSV roster, sent as the whole body, and change nothing',
    access: 'learners.manage',
    audit: false,
    consumes: 'application/octet-stream',
    query: optionsSchema,
    response: previewSchema,
  },
  'POST /api/admin/rosters/import': {
    summary: 'Import a batch of previewed rows; safe to repeat. Grants need entitlements.manage',
    access: 'learners.manage',
    audit: '导入学员名单',
    body: z.object({
      fileName: requiredText(255),
      entries: z.array(entrySchema).min(1).max(ROSTER_BATCH_SIZE),
    }),
    response: tallySchema,
  },
});
