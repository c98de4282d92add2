import { eq, getTableColumns } from 'drizzle-orm';
import { PERMISSIONS, type Permission } from '@contract/permissions';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { staffMembers, staffRoles } from './tables';

const EVERY_PERMISSION = Object.keys(PERMISSIONS) as Permission[];

export type StaffRole = typeof staffRoles.$inferSelect;

export async function createOwnerRole(): Promise<void> {
  await db().insert(staffRoles).values({ name: '校长', isOwner: true });
}

export async function createRole(name: string, permissions: Permission[]): Promise<StaffRole> {
  return onlyRow(await db().insert(staffRoles).values({ name, permissions }).returning());
}

export async function appointStaff(userId: string, roleId: string): Promise<void> {
  await db().insert(staffMembers).values({ userId, roleId }).onConflictDoNothing();
}

export async function appointOwner(userId: string): Promise<void> {
  const role = onlyRow(await db().select().from(staffRoles).where(eq(staffRoles.isOwner, true)));
  await appointStaff(userId, role.id);
}

/** What all of a person's roles allow together. Null for someone who is not on the staff. */
export async function permissionsOf(userId: string): Promise<ReadonlySet<Permission> | null> {
  const roles = await db()
    .select({ isOwner: staffRoles.isOwner, permissions: staffRoles.permissions })
    .from(staffMembers)
    .innerJoin(staffRoles, eq(staffRoles.id, staffMembers.roleId))
    .where(eq(staffMembers.userId, userId));
  if (roles.length === 0) return null;
  return new Set(roles.flatMap((role) => (role.isOwner ? EVERY_PERMISSION : role.permissions)));
}

export function rolesOf(userId: string): Promise<StaffRole[]> {
  return db()
    .select(getTableColumns(staffRoles))
    .from(staffMembers)
    .innerJoin(staffRoles, eq(staffRoles.id, staffMembers.roleId))
    .where(eq(staffMembers.userId, userId))
    .orderBy(staffRoles.id);
}
