import { readAccount } from '@server/modules/accounts';
import { readTenantInfo } from '@server/modules/schools';
import { route } from '@server/runtime/http/route';
import { rolesOf } from './roles';

export const routes = [
  route('GET /api/admin/staff/session', async ({ caller }) => ({
    userId: caller.userId,
    name: (await readAccount(caller.userId)).name,
    roleNames: (await rolesOf(caller.userId)).map((role) => role.name),
    permissions: [...caller.permissions],
    school: await readTenantInfo(),
  })),
];
