import { count, eq, getTableColumns } from 'drizzle-orm';
import { PERMISSIONS, withImplied } from '@contract/permissions';
import { MAX_ROLES, type NewRole, type Role, type RoleEdit } from '@contract/staff';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict, forbidden } from '@server/runtime/errors';
import { describeChanges, type AuditNote, type FieldChange } from '@server/runtime/http/audit';
import { assertWithinReach, isWithinReach, type Manager } from './authority';
import { assertRoleNameFree, createRole, permissionsIn, type StaffRole } from './roles';
import { staffMembers, staffRoles } from './tables';

export async function listRoles(manager: Manager): Promise<Role[]> {
  const roles = await db()
    .select({ ...getTableColumns(staffRoles), memberCount: count(staffMembers.id) })
    .from(staffRoles)
    .leftJoin(staffMembers, eq(staffMembers.roleId, staffRoles.id))
    .groupBy(staffRoles.schoolId, staffRoles.id)
    .orderBy(staffRoles.id);
  return roles.map((role) => ({
    ...role,
    permissions: permissionsIn([role]),
    isWithinReach: isWithinReach(manager, [role]),
  }));
}

/** One line for each permission gained or lost, which reads better than two long lists. */
export function describePermissionChanges(before: StaffRole[], after: StaffRole[]): FieldChange[] {
  const [had, has] = [permissionsIn(before), permissionsIn(after)];
  const word = (isAllowed: boolean): string => (isAllowed ? '允许' : '不允许');
  return withImplied([...had, ...has])
    .filter((permission) => had.includes(permission) !== has.includes(permission))
    .map((permission) => ({
      field: PERMISSIONS[permission],
      before: word(had.includes(permission)),
      after: word(has.includes(permission)),
    }));
}

export async function addRole(
  manager: Manager,
  { name, permissions }: NewRole,
): Promise<StaffRole> {
  assertWithinReach(manager, [{ isOwner: false, permissions }], '新建这个角色');
  if ((await db().$count(staffRoles)) >= MAX_ROLES) {
    throw conflict(`最多只能有 ${MAX_ROLES} 个角色，请先删除不用的角色`);
  }
  return createRole(name, permissions);
}

async function readChangeableRole(manager: Manager, id: string, deed: string): Promise<StaffRole> {
  const role = foundRow(
    await db().select().from(staffRoles).where(eq(staffRoles.id, id)),
    '角色不存在，可能已被删除',
  );
  if (role.isOwner) throw forbidden(`不能${deed}：校长始终拥有全部权限`);
  assertWithinReach(manager, [role], deed);
  return role;
}

export async function editRole(manager: Manager, id: string, edit: RoleEdit): Promise<AuditNote> {
  const before = await readChangeableRole(manager, id, '修改这个角色');
  await claimVersion(staffRoles, eq(staffRoles.id, id), edit.version);
  const values = { name: edit.name, permissions: withImplied(edit.permissions) };
  const after = { ...before, ...values };
  assertWithinReach(manager, [after], '这样修改角色');
  if (after.name !== before.name) await assertRoleNameFree(after.name);

  await db().update(staffRoles).set(values).where(eq(staffRoles.id, id));
  const changes = [
    ...describeChanges(before, after, { name: '名称' }),
    ...describePermissionChanges([before], [after]),
  ];
  return { target: after.name, changes };
}

export async function deleteRole(manager: Manager, id: string): Promise<AuditNote> {
  const role = await readChangeableRole(manager, id, '删除这个角色');
  const memberCount = await db().$count(staffMembers, eq(staffMembers.roleId, id));
  if (memberCount > 0) {
    throw conflict(`还有 ${memberCount} 位员工是“${role.name}”，请先调整他们的角色`);
  }
  await db().delete(staffRoles).where(eq(staffRoles.id, id));
  return { target: role.name };
}
