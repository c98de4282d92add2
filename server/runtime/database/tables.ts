import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, schoolId, schoolKey } from './columns';

export const rateCounters = pgTable(
  'rate_counters',
  {
    schoolId: schoolId(),
    key: text().notNull(),
    count: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [schoolKey(table, table.key)],
);

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    schoolId: schoolId(),
    callerId: text().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    answer: jsonb().$type<{ data: unknown }>().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [schoolKey(table, table.callerId, table.key)],
);
