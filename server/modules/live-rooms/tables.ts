import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** Where people watch something together. It shares the id of what they watch. */
export const liveRooms = pgTable(
  'live_rooms',
  {
    schoolId: schoolId(),
    id: uuid().notNull(),
    kind: text().notNull(),
    state: text().$type<'waiting' | 'on-air' | 'ended'>().notNull().default('waiting'),
    /** When it last went on air. */
    onAirAt: instant(),
    /** Of its times on air that have ended. */
    airedMs: integer().notNull().default(0),
    notice: text().notNull().default(''),
    slowSeconds: integer().notNull().default(0),
    isAllMuted: boolean().notNull().default(false),
  },
  (table) => [recordKey(table)],
);
export type LiveRoom = typeof liveRooms.$inferSelect;

export const liveViewers = pgTable(
  'live_viewers',
  {
    schoolId: schoolId(),
    roomId: uuid().notNull(),
    userId: uuid().notNull(),
    enteredAt: instant().notNull(),
    seenAt: instant().notNull(),
    spokeAt: instant(),
    watchedMs: integer().notNull().default(0),
    isMuted: boolean().notNull().default(false),
    isKicked: boolean().notNull().default(false),
  },
  (table) => [
    schoolKey(table, table.roomId, table.userId),
    reference(table, table.roomId, liveRooms).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('live_viewers_by_user').on(table.schoolId, table.userId),
  ],
);
export type Viewer = typeof liveViewers.$inferSelect;

export const liveComments = pgTable(
  'live_comments',
  {
    ...recordColumns(),
    roomId: uuid().notNull(),
    userId: uuid().notNull(),
    isHost: boolean().notNull(),
    text: text().notNull(),
    /** Null until moderation passes it. */
    shownAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.roomId, liveRooms).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('live_comments_by_room').on(table.schoolId, table.roomId, table.shownAt),
    index('live_comments_by_user').on(table.schoolId, table.userId),
  ],
);
