import { bigint, integer, pgTable, uuid } from 'drizzle-orm/pg-core';
import { questionVersions } from '@server/modules/questions';
import { instant, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

/** Only for a version that a crowd has answered: its figures are slow to count and hardly move. */
export const questionTotals = pgTable(
  'question_totals',
  {
    schoolId: schoolId(),
    versionId: uuid().notNull(),
    answerCount: integer().notNull(),
    rightCount: integer().notNull(),
    spentMs: bigint({ mode: 'number' }).notNull(),
    optionCounts: integer().array().notNull(),
    countedAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.versionId),
    reference(table, table.versionId, questionVersions).onDelete('cascade'),
  ],
);
