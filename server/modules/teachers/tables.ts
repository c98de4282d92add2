import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import {
  instant,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** Under the id of the teacher's account. One who has none is shown with these defaults. */
export const teacherProfiles = pgTable(
  'teacher_profiles',
  {
    schoolId: schoolId(),
    id: uuid().notNull(),
    title: text().notNull().default(''),
    bio: text().notNull().default(''),
    isListed: boolean().notNull().default(true),
    weight: integer().notNull().default(0),
    version: versionColumn(),
  },
  (table) => [recordKey(table), reference(table, table.id, accounts)],
);

export const teacherFollowers = pgTable(
  'teacher_followers',
  {
    schoolId: schoolId(),
    teacherId: uuid().notNull(),
    userId: uuid().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.teacherId, table.userId),
    reference(table, table.teacherId, accounts),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
