import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { FairRole } from '@contract/job-fairs';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { vacancies } from '@server/modules/vacancies';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const fairs = pgTable(
  'job_fairs',
  {
    ...recordColumns(),
    title: text().notNull(),
    coverId: uuid(),
    intro: text().notNull(),
    address: text().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    isPublished: boolean().notNull(),
    version: versionColumn(),
  },
  (table) => [recordKey(table), reference(table, table.coverId, files)],
);

export const fairEntries = pgTable(
  'job_fair_entries',
  {
    schoolId: schoolId(),
    fairId: uuid().notNull(),
    userId: uuid().notNull(),
    role: text().$type<FairRole>().notNull(),
    sharerId: uuid(),
    code: text().notNull(),
    checkedInAt: instant(),
    createdAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    schoolKey(table, table.fairId, table.userId),
    reference(table, table.fairId, fairs),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.sharerId, accounts),
    referenceIndex(table, table.sharerId),
    uniqueIndex('job_fair_entries_by_code').on(table.schoolId, table.fairId, table.code),
  ],
);

export const fairVacancies = pgTable(
  'job_fair_vacancies',
  { schoolId: schoolId(), fairId: uuid().notNull(), vacancyId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.fairId, table.vacancyId),
    reference(table, table.fairId, fairs),
    reference(table, table.vacancyId, vacancies),
  ],
);
