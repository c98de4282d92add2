import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import { MAX_STAFF, type MemberRoles } from '@contract/staff';
import {
  accounts,
  createAccount,
  findAccountByPhone,
  readAccount,
  renameAccount,
  type Account,
} from '@server/modules/accounts';
import { DEMO_PHONES } from '@server/modules/demo';
import { currentSchool, db } from '@server/runtime/context';
import { editConflict } from '@server/runtime/database/versions';
import { conflict, forbidden, invalidField, notFound } from '@server/runtime/errors';
import { describeChanges, type AuditNote, type FieldChange } from '@server/runtime/http/audit';
import { assertHolds, assertWithinReach, type Manager } from './authority';
import { isOnStaff } from './member-list';
import { replaceStaffPassword } from './passwords';
import { appointStaff, includesOwner, rolesOf, type StaffRole } from './roles';
import { staffMembers, staffRoles } from './tables';

type Colleague = Account & { roles: StaffRole[] };

interface Newcomer {
  phone: string;
  name: string;
  passwordHash?: string;
  roleIds: string[];
}

async function readColleague(manager: Manager, userId: string, deed: string): Promise<Colleague> {
  const roles = await rolesOf(userId);
  if (roles.length === 0) throw notFound('这位员工不存在，可能已被移除');
  assertWithinReach(manager, roles, deed);
  return { ...(await readAccount(userId)), roles };
}

async function readRolesToGive(manager: Manager, roleIds: string[]): Promise<StaffRole[]> {
  const roles = await db()
    .select()
    .from(staffRoles)
    .where(inArray(staffRoles.id, roleIds))
    .orderBy(staffRoles.id);
  if (roles.length < new Set(roleIds).size) {
    throw invalidField('roleIds', '所选的角色不存在，可能已被删除');
  }
  assertWithinReach(manager, roles, '分配所选的角色');
  return roles;
}

async function assertOwnerMayStepDown({ id, phone }: Account): Promise<void> {
  if (currentSchool().isDemo && phone === DEMO_PHONES.owner) {
    throw forbidden('演示校长供所有人使用，不能移除或卸任');
  }
  const successors = await db()
    .select({ id: accounts.id })
    .from(staffMembers)
    .innerJoin(staffRoles, eq(staffRoles.id, staffMembers.roleId))
    .innerJoin(accounts, eq(accounts.id, staffMembers.userId))
    .where(and(eq(staffRoles.isOwner, true), ne(accounts.id, id), isNull(accounts.frozenAt)));
  if (successors.length === 0) throw conflict('学校至少要有一位校长，请先任命另一位校长');
}

async function replaceRoles(
  colleague: Colleague,
  roles: StaffRole[],
): Promise<Required<AuditNote>> {
  if (includesOwner(colleague.roles) && !includesOwner(roles)) {
    await assertOwnerMayStepDown(colleague);
  }
  await db().delete(staffMembers).where(eq(staffMembers.userId, colleague.id));
  for (const role of roles) await appointStaff(colleague.id, role.id);

  const named = (held: StaffRole[]): { roles: string[] } => ({
    roles: held.map(({ name }) => name),
  });
  const changes = describeChanges(named(colleague.roles), named(roles), { roles: '角色' });
  return { target: colleague.name, people: [colleague], changes };
}

export async function renameMember(account: Account, name: string): Promise<Required<AuditNote>> {
  await renameAccount(account.id, name);
  const changes = describeChanges(account, { ...account, name }, { name: '姓名' });
  return { target: name, people: [{ id: account.id, name }], changes };
}

async function openAccount({ phone, name, passwordHash }: Newcomer): Promise<Account> {
  if (!name) throw invalidField('name', '这个手机号还没有注册，请填写姓名');
  if (!passwordHash) throw invalidField('password', '这个手机号还没有注册，请设置初始密码');
  return createAccount({ phone, name, passwordHash });
}

async function assertPromotable(manager: Manager, learner: Account): Promise<void> {
  if ((await rolesOf(learner.id)).length > 0) {
    throw invalidField('phone', `这个手机号已经是员工“${learner.name}”`);
  }
  // A colleague's password can be reset, so promoting a learner is a way into their account.
  assertHolds(manager, 'learners.manage', '把已有的学员设为员工');
  if (learner.frozenAt) throw invalidField('phone', '这个账号已冻结，请先在“学员”页解冻');
}

/** Gives what it changed in the learner's account, for the audit log. */
async function promoteLearner(
  learner: Account,
  { name, passwordHash }: Newcomer,
): Promise<FieldChange[]> {
  if (!passwordHash && !learner.passwordHash) {
    throw invalidField('password', '这位学员还没有密码，请设置初始密码');
  }
  const changes: FieldChange[] = [{ field: '身份', before: '学员', after: '员工' }];
  if (name) changes.push(...(await renameMember(learner, name)).changes);
  if (passwordHash) {
    await replaceStaffPassword(learner.id, passwordHash);
    changes.push({ field: '密码', before: learner.passwordHash ? '原密码' : '', after: '新密码' });
  }
  return changes;
}

export async function addMember(
  manager: Manager,
  newcomer: Newcomer,
): Promise<AuditNote & { id: string }> {
  const roles = await readRolesToGive(manager, newcomer.roleIds);
  if ((await db().$count(accounts, isOnStaff())) >= MAX_STAFF) {
    throw conflict(`一所学校最多有 ${MAX_STAFF} 位员工`);
  }
  const learner = await findAccountByPhone(newcomer.phone);
  if (learner) await assertPromotable(manager, learner);
  const accountChanges = learner ? await promoteLearner(learner, newcomer) : [];
  const account = learner ? await readAccount(learner.id) : await openAccount(newcomer);
  const { changes, ...named } = await replaceRoles({ ...account, roles: [] }, roles);
  return { id: account.id, ...named, changes: [...accountChanges, ...changes] };
}

export async function changeRoles(
  manager: Manager,
  userId: string,
  { roleIds, previousRoleIds }: MemberRoles,
): Promise<AuditNote> {
  const colleague = await readColleague(manager, userId, '调整这位员工的角色');
  const isAsLoaded =
    colleague.roles.length === previousRoleIds.length &&
    colleague.roles.every(({ id }) => previousRoleIds.includes(id));
  if (!isAsLoaded) throw editConflict();
  return replaceRoles(colleague, await readRolesToGive(manager, roleIds));
}

export async function resetPassword(
  manager: Manager,
  userId: string,
  passwordHash: string,
): Promise<AuditNote> {
  const colleague = await readColleague(manager, userId, '重设这位员工的密码');
  // Otherwise a computer left logged in would be enough to take the account.
  if (colleague.id === manager.userId) throw forbidden('请在“我的账号”页修改自己的密码');
  await replaceStaffPassword(colleague.id, passwordHash);
  return { target: colleague.name, people: [colleague] };
}

export async function removeMember(manager: Manager, userId: string): Promise<AuditNote> {
  return replaceRoles(await readColleague(manager, userId, '移除这位员工'), []);
}
