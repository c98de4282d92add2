import { changeOwnPassword, hashPassword, readAccount } from '@server/modules/accounts';
import { readTenantInfo, schoolAddress } from '@server/modules/schools';
import { transaction } from '@server/runtime/context';
import { route, routeInSteps } from '@server/runtime/http/route';
import { readManager, takeTurnAsManager } from './authority';
import { listMembers, listStaffNames } from './member-list';
import { addMember, changeRoles, removeMember, renameMember, resetPassword } from './members';
import {
  addRole,
  deleteRole,
  describePermissionChanges,
  editRole,
  listRoles,
} from './role-editing';
import { rolesOf } from './roles';

export const routes = [
  route('GET /api/admin/staff/session', async ({ caller }) => ({
    userId: caller.userId,
    name: (await readAccount(caller.userId)).name,
    roleNames: (await rolesOf(caller.userId)).map((role) => role.name),
    permissions: [...caller.permissions],
    school: await readTenantInfo(),
    appAddress: await schoolAddress(),
  })),

  route('PUT /api/admin/staff/session/name', async ({ caller, body, audit }) => {
    audit(await renameMember(await readAccount(caller.userId), body.name));
  }),

  routeInSteps('PUT /api/admin/staff/session/password', ({ caller, body }) =>
    changeOwnPassword(caller, body),
  ),

  route('GET /api/admin/staff/names', listStaffNames),

  route('GET /api/admin/staff/members', ({ caller, query }) => listMembers(caller, query)),

  routeInSteps('POST /api/admin/staff/members', async ({ caller, body, audit }) => {
    const { password, ...details } = body;
    const passwordHash = password ? await hashPassword(password) : undefined;
    const { id, ...note } = await transaction(async () =>
      addMember(await takeTurnAsManager(caller.userId), { ...details, passwordHash }),
    );
    audit(note);
    return { id };
  }),

  route('PUT /api/admin/staff/members/{id}/roles', async ({ caller, params, body, audit }) => {
    audit(await changeRoles(await takeTurnAsManager(caller.userId), params.id, body));
  }),

  routeInSteps(
    'PUT /api/admin/staff/members/{id}/password',
    async ({ caller, params, body, audit }) => {
      const passwordHash = await hashPassword(body.password);
      const note = await transaction(async () =>
        resetPassword(await takeTurnAsManager(caller.userId), params.id, passwordHash),
      );
      audit(note);
    },
  ),

  route('DELETE /api/admin/staff/members/{id}', async ({ caller, params, audit }) => {
    audit(await removeMember(await takeTurnAsManager(caller.userId), params.id));
  }),

  route('GET /api/admin/staff/roles', async ({ caller }) =>
    listRoles(await readManager(caller.userId)),
  ),

  route('POST /api/admin/staff/roles', async ({ caller, body, audit }) => {
    const role = await addRole(await takeTurnAsManager(caller.userId), body);
    audit({ target: role.name, changes: describePermissionChanges([], [role]) });
    return role;
  }),

  route('PUT /api/admin/staff/roles/{id}', async ({ caller, params, body, audit }) => {
    audit(await editRole(await takeTurnAsManager(caller.userId), params.id, body));
  }),

  route('DELETE /api/admin/staff/roles/{id}', async ({ caller, params, audit }) => {
    audit(await deleteRole(await takeTurnAsManager(caller.userId), params.id));
  }),
];
