import { z } from 'zod';
import { id, pageOf, pageQuery, phone, requiredText, text, version } from './common';
import { defineCalls } from './define';
import { EVERY_PERMISSION } from './permissions';
import { tenantInfoSchema } from './schools';

export const MAX_STAFF = 1000;
export const MAX_ROLES = 50;
export const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 128;
const MAX_NAME_LENGTH = 20;

export const permissionSchema = z.enum(EVERY_PERMISSION);

const staffSessionSchema = z.object({
  userId: id,
  name: z.string(),
  roleNames: z.array(z.string()),
  permissions: z.array(permissionSchema),
  school: tenantInfoSchema,
  appAddress: z.string().nullable().describe('Null without a bound domain or PUBLIC_URL.'),
});
export type StaffSession = z.infer<typeof staffSessionSchema>;

const isWithinReach = z.boolean().describe('Whether the caller holds enough to manage it.');

const roleSchema = z.object({
  id,
  version,
  name: z.string(),
  isOwner: z.boolean(),
  permissions: z.array(permissionSchema),
  memberCount: z.number().int(),
  isWithinReach,
});
export type Role = z.infer<typeof roleSchema>;

export const newRoleSchema = z.object({
  name: requiredText(MAX_NAME_LENGTH),
  permissions: z.array(permissionSchema).max(EVERY_PERMISSION.length),
});
export type NewRole = z.infer<typeof newRoleSchema>;

export const roleEditSchema = newRoleSchema.extend({ version });
export type RoleEdit = z.infer<typeof roleEditSchema>;

const memberSchema = z.object({
  id: id.describe('The account’s id.'),
  name: z.string(),
  phone: z.string().nullable(),
  roles: z.array(z.object({ id, name: z.string(), isOwner: z.boolean() })),
  isFrozen: z.boolean(),
  isWithinReach,
});
export type Member = z.infer<typeof memberSchema>;

const memberQuery = z.object({
  ...pageQuery,
  keyword: text(50).optional(),
  roleId: id.optional(),
  userId: id.optional(),
});
export type MemberQuery = z.output<typeof memberQuery>;

const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `密码至少要有 ${MIN_PASSWORD_LENGTH} 位`)
  .max(MAX_PASSWORD_LENGTH);

const roleIds = z.array(id).min(1, '请至少选择一个角色').max(MAX_ROLES);

export const newMemberSchema = z.object({
  phone,
  name: text(MAX_NAME_LENGTH).default('').describe('Empty keeps an existing account’s name.'),
  password: z
    .string()
    .refine((given) => given === '' || given.length >= MIN_PASSWORD_LENGTH, {
      error: `密码至少要有 ${MIN_PASSWORD_LENGTH} 位`,
    })
    .max(MAX_PASSWORD_LENGTH)
    .default('')
    .describe('Empty keeps an existing account’s password.'),
  roleIds,
});

export const memberRolesSchema = z.object({
  roleIds,
  previousRoleIds: z.array(id).max(MAX_ROLES).describe('The roles that the edit started from.'),
});
export type MemberRoles = z.infer<typeof memberRolesSchema>;

export const passwordResetSchema = z.object({ password: newPassword });

export const ownNameSchema = z.object({ name: requiredText(MAX_NAME_LENGTH) });

export const ownPasswordSchema = z.object({
  oldPassword: z.string().min(1, '请输入原密码').max(MAX_PASSWORD_LENGTH),
  password: newPassword,
});

const params = z.object({ id });

export const staffCalls = defineCalls({
  'GET /api/admin/staff/session': {
    summary: 'Who I am in the console, and what I may do',
    access: 'staff',
    response: staffSessionSchema,
  },
  'PUT /api/admin/staff/session/name': {
    summary: 'Change my name',
    access: 'staff',
    audit: '修改自己的姓名',
    body: ownNameSchema,
  },
  'PUT /api/admin/staff/session/password': {
    summary: 'Change my password, which ends my other logins',
    access: 'staff',
    audit: '修改自己的密码',
    body: ownPasswordSchema,
  },
  'GET /api/admin/staff/names': {
    summary: 'Every colleague’s name, to pick from',
    access: 'staff',
    response: z.array(z.object({ id, name: z.string() })),
  },
  'GET /api/admin/staff/members': {
    summary: 'The staff, with their roles',
    access: 'staff.manage',
    query: memberQuery,
    response: pageOf(memberSchema),
  },
  'POST /api/admin/staff/members': {
    summary: 'Put a learner or a new account on the staff',
    access: 'staff.manage',
    audit: '添加员工',
    body: newMemberSchema,
    response: z.object({ id }),
  },
  'PUT /api/admin/staff/members/{id}/roles': {
    summary: 'Change which roles someone holds',
    access: 'staff.manage',
    audit: '调整员工角色',
    params,
    body: memberRolesSchema,
  },
  'PUT /api/admin/staff/members/{id}/password': {
    summary: 'Give a colleague a new password, which ends their logins',
    access: 'staff.manage',
    audit: '重设员工密码',
    params,
    body: passwordResetSchema,
  },
  'DELETE /api/admin/staff/members/{id}': {
    summary: 'Take someone off the staff; their account stays, as a learner’s',
    access: 'staff.manage',
    audit: '移除员工',
    params,
  },
  'GET /api/admin/staff/roles': {
    summary: 'Every role',
    access: 'staff.manage',
    response: z.array(roleSchema),
  },
  'POST /api/admin/staff/roles': {
    summary: 'Add a role',
    access: 'staff.manage',
    audit: '新建角色',
    idempotent: true,
    body: newRoleSchema,
    response: z.object({ id }),
  },
  'PUT /api/admin/staff/roles/{id}': {
    summary: 'Change a role’s name and permissions',
    access: 'staff.manage',
    audit: '修改角色',
    params,
    body: roleEditSchema,
  },
  'DELETE /api/admin/staff/roles/{id}': {
    summary: 'Delete a role that nobody holds',
    access: 'staff.manage',
    audit: '删除角色',
    params,
  },
});
