import { date, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { instant, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

/** What a person adds to their account. There is no row until they do. */
export const personalDetails = pgTable(
  'personal_details',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    birthday: date(),
    signature: text().notNull().default(''),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
  ],
);

/** The login that last proved that it holds the account's phone. */
export const phoneProofs = pgTable(
  'phone_proofs',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    loginId: uuid().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
  ],
);
