import { index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { now } from '@server/runtime/context';
import { instant, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

/** What `userId` has done about `otherId`. */
const relation = <Name extends string>(name: Name) =>
  pgTable(
    name,
    {
      schoolId: schoolId(),
      userId: uuid().notNull(),
      otherId: uuid().notNull(),
      createdAt: instant().notNull().$defaultFn(now),
    },
    (table) => [
      schoolKey(table, table.userId, table.otherId),
      reference(table, table.userId, accounts),
      reference(table, table.otherId, accounts),
      index(`${name}_by_other`).on(table.schoolId, table.otherId),
    ],
  );

export const follows = relation('follows');
export const blocks = relation('blocks');
