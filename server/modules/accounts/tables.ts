import {
  boolean,
  index,
  integer,
  pgTable,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Client } from '@contract/accounts';
import type { Platform } from '@contract/switches';
import { files } from '@server/modules/files';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const accounts = pgTable(
  'accounts',
  {
    ...recordColumns(),
    phone: text(),
    name: text().notNull(),
    avatarId: uuid(),
    sex: smallint().$type<0 | 1>(),
    passwordHash: text(),
    studentNumber: integer(),
    frozenAt: instant(),
    isPersonalised: boolean().notNull().default(true),
    /** When it was closed, or merged into another. The row then says nothing about anybody. */
    closedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.avatarId, files),
    referenceIndex(table, table.avatarId),
    uniqueIndex('accounts_by_phone').on(table.schoolId, table.phone),
    uniqueIndex('accounts_by_student_number').on(table.schoolId, table.studentNumber),
  ],
);

/** Each character of a public name, and each pair of neighbours, so that no search reads every name. */
export const nameGrams = pgTable(
  'name_grams',
  { schoolId: schoolId(), gram: text().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.gram, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    index('name_grams_by_user').on(table.schoolId, table.userId),
  ],
);

/** One row per device that is logged in. Ending a login deletes it. */
export const logins = pgTable(
  'logins',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    client: text().$type<Client>().notNull(),
    platform: text().$type<Platform>().notNull(),
    refreshTokenHash: text().notNull(),
    expiresAt: instant().notNull(),
    /** When a newer login took its place under the school's device limit. */
    displacedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    uniqueIndex('logins_by_token').on(table.schoolId, table.refreshTokenHash),
    index('logins_by_user').on(table.schoolId, table.userId),
  ],
);
