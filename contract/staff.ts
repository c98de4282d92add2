import { z } from 'zod';
import { id } from './common';
import { defineCalls } from './define';
import { PERMISSIONS, type Permission } from './permissions';
import { tenantInfoSchema } from './schools';

export const permissionSchema = z.enum(Object.keys(PERMISSIONS) as Permission[]);

const staffSessionSchema = z.object({
  userId: id,
  name: z.string(),
  roleNames: z.array(z.string()),
  permissions: z.array(permissionSchema),
  school: tenantInfoSchema,
});
export type StaffSession = z.infer<typeof staffSessionSchema>;

export const staffCalls = defineCalls({
  'GET /api/admin/staff/session': {
    summary: 'Who I am in the console, and what I may do',
    access: 'staff',
    response: staffSessionSchema,
  },
});
