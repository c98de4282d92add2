import { boolean, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Tier } from '@contract/invitations';
import { accounts } from '@server/modules/accounts';
import { scheduledColumns } from '@server/modules/campaigns';
import { recordColumns, recordKey, reference } from '@server/runtime/database/columns';

export const invitations = pgTable(
  'invitations',
  {
    ...scheduledColumns(),
    rules: text().notNull(),
    tiers: jsonb().$type<Tier[]>().notNull(),
    allowsSharingInWechat: boolean().notNull(),
  },
  (table) => [recordKey(table)],
);
export type StoredInvitation = typeof invitations.$inferSelect;

export const invitees = pgTable(
  'invitees',
  {
    ...recordColumns(),
    invitationId: uuid().notNull(),
    inviterId: uuid().notNull(),
    userId: uuid().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.invitationId, invitations),
    reference(table, table.inviterId, accounts),
    reference(table, table.userId, accounts),
    index('invitees_by_inviter').on(table.schoolId, table.inviterId),
    index('invitees_by_user').on(table.schoolId, table.userId),
  ],
);
