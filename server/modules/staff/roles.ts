import { eq, getTableColumns } from 'drizzle-orm';
import { EVERY_PERMISSION, withImplied, type Permission } from '@contract/permissions';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { staffMembers, staffRoles } from './tables';

export type StaffRole = typeof staffRoles.$inferSelect;

export const TEACHER_ROLE_NAME = '讲师';

const STARTING_ROLES: Record<string, Permission[]> = {
  [TEACHER_ROLE_NAME]: [
    'dashboard.view',
    'courses.manage',
    'questions.manage',
    'exams.manage',
    'exams.mark',
  ],
  销售: [
    'dashboard.view',
    'learners.manage',
    'learners.phones',
    'entitlements.manage',
    'orders.manage',
  ],
  客服: [
    'learners.manage',
    'community.manage',
    'moderation.manage',
    'support.serve',
    'announcements.manage',
    'refunds.review',
  ],
  财务: ['dashboard.view', 'finance.manage', 'refunds.review', 'audit.view'],
};

export async function createStartingRoles(): Promise<void> {
  await db().insert(staffRoles).values({ name: '校长', isOwner: true });
  for (const [name, permissions] of Object.entries(STARTING_ROLES)) {
    await createRole(name, permissions);
  }
}

export async function findRoleByName(name: string): Promise<StaffRole | undefined> {
  const [role] = await db().select().from(staffRoles).where(eq(staffRoles.name, name));
  return role;
}

export async function assertRoleNameFree(name: string): Promise<void> {
  if (await findRoleByName(name)) throw invalidField('name', `已经有名为“${name}”的角色`);
}

export async function createRole(name: string, permissions: Permission[]): Promise<StaffRole> {
  await assertRoleNameFree(name);
  const values = { name, permissions: withImplied(permissions) };
  return onlyRow(await db().insert(staffRoles).values(values).returning());
}

export async function appointStaff(userId: string, roleId: string): Promise<void> {
  await db().insert(staffMembers).values({ userId, roleId }).onConflictDoNothing();
}

export async function appointOwner(userId: string): Promise<void> {
  const role = onlyRow(await db().select().from(staffRoles).where(eq(staffRoles.isOwner, true)));
  await appointStaff(userId, role.id);
}

export function rolesOf(userId: string): Promise<StaffRole[]> {
  return db()
    .select(getTableColumns(staffRoles))
    .from(staffMembers)
    .innerJoin(staffRoles, eq(staffRoles.id, staffMembers.roleId))
    .where(eq(staffMembers.userId, userId))
    .orderBy(staffRoles.id);
}

/** The part of a role that says what it allows. */
export type Rights = Pick<StaffRole, 'isOwner' | 'permissions'>;

export const includesOwner = (roles: Rights[]): boolean => roles.some((role) => role.isOwner);

export function permissionsIn(roles: Rights[]): Permission[] {
  if (includesOwner(roles)) return EVERY_PERMISSION;
  return withImplied(roles.flatMap((role) => role.permissions));
}

/** What all of a person's roles allow together. Null for someone who is not on the staff. */
export async function permissionsOf(userId: string): Promise<ReadonlySet<Permission> | null> {
  const roles = await rolesOf(userId);
  return roles.length === 0 ? null : new Set(permissionsIn(roles));
}
