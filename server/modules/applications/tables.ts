import { index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ApplicationState } from '@contract/applications';
import type { ResumeContent } from '@contract/resumes';
import { accounts } from '@server/modules/accounts';
import { fairs } from '@server/modules/job-fairs';
import { vacancies } from '@server/modules/vacancies';
import { recordColumns, recordKey, reference } from '@server/runtime/database/columns';

export const applications = pgTable(
  'applications',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    vacancyId: uuid().notNull(),
    fairId: uuid(),
    /** As it was applied for. */
    jobTitle: text().notNull(),
    /** A sealed copy, checked against the contract as it is made, and never edited or searched. */
    resume: jsonb().$type<ResumeContent>().notNull(),
    state: text().$type<ApplicationState>().notNull().default('sent'),
    note: text().notNull().default(''),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.vacancyId, vacancies),
    reference(table, table.fairId, fairs),
    uniqueIndex('applications_once').on(table.schoolId, table.userId, table.vacancyId),
    index('applications_by_vacancy').on(table.schoolId, table.vacancyId),
  ],
);
