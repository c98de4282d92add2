import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { courses, lessons } from '@server/modules/courses';
import {
  instant,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** What a live lesson adds to its lesson. Both share their id with its room. */
export const lives = pgTable(
  'lives',
  {
    schoolId: schoolId(),
    id: uuid().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    /** Null uses the school's streaming server. */
    streamUrl: text(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.id, lessons).onDelete('cascade'),
    index('lives_by_start').on(table.schoolId, table.startsAt),
  ],
);

export const liveReservations = pgTable(
  'live_reservations',
  { schoolId: schoolId(), liveId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.liveId, table.userId),
    reference(table, table.liveId, lives).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);

/** Those who reserve every live lesson of a course. */
export const liveSubscriptions = pgTable(
  'live_subscriptions',
  { schoolId: schoolId(), courseId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.courseId, table.userId),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
