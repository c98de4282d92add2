import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { SmsPurpose } from '@contract/verification';
import {
  instant,
  recordColumns,
  recordKey,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const imageCodes = pgTable(
  'image_codes',
  {
    schoolId: schoolId(),
    phone: text().notNull(),
    codeHash: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [schoolKey(table, table.phone)],
);

/** One row per message, so the rows also count against the school's daily budget. */
export const smsCodes = pgTable(
  'sms_codes',
  {
    ...recordColumns(),
    phone: text().notNull(),
    purpose: text().$type<SmsPurpose>().notNull(),
    codeHash: text().notNull(),
    wrongAttempts: integer().notNull().default(0),
    expiresAt: instant().notNull(),
    usedAt: instant(),
  },
  (table) => [
    recordKey(table),
    index('sms_codes_by_phone').on(table.schoolId, table.phone, table.createdAt),
    index('sms_codes_by_time').on(table.schoolId, table.createdAt),
  ],
);
