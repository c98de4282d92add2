import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { reference, schoolId, schoolKey } from '@server/runtime/database/columns';

/** The staff members who have put the checklist away. */
export const checklistDismissals = pgTable(
  'checklist_dismissals',
  { schoolId: schoolId(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
  ],
);
