import { sql } from 'drizzle-orm';
import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Permission } from '@contract/permissions';
import { accounts } from '@server/modules/accounts';
import { recordColumns, recordKey, reference } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const staffRoles = pgTable(
  'staff_roles',
  {
    ...recordColumns(),
    version: versionColumn(),
    name: text().notNull(),
    /** The built-in role. It lists no permissions, so it also holds those of later releases. */
    isOwner: boolean().notNull().default(false),
    permissions: text().array().$type<Permission[]>().notNull().default([]),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('staff_roles_by_name').on(table.schoolId, table.name),
    uniqueIndex('staff_roles_one_owner')
      .on(table.schoolId)
      .where(sql`${table.isOwner}`),
  ],
);

/** One row for each role that a person holds. */
export const staffMembers = pgTable(
  'staff_members',
  { ...recordColumns(), userId: uuid().notNull(), roleId: uuid().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.roleId, staffRoles),
    uniqueIndex('staff_members_by_user').on(table.schoolId, table.userId, table.roleId),
  ],
);
