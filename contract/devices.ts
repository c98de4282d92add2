import { z } from 'zod';
import { defineCalls } from './define';

export const HIGHEST_DEVICE_LIMIT = 10;

const OUT_OF_RANGE = `设备数应为 1 到 ${HIGHEST_DEVICE_LIMIT} 的整数`;

export const deviceLimitSchema = z.object({
  maxDevices: z
    .int(OUT_OF_RANGE)
    .min(1, OUT_OF_RANGE)
    .max(HIGHEST_DEVICE_LIMIT, OUT_OF_RANGE)
    .nullable()
    .describe('Null for no limit. Logins to the console do not count.'),
});

export const devicesCalls = defineCalls({
  'GET /api/admin/school/devices': {
    summary: 'How many devices one account may be logged in on',
    access: 'settings.manage',
    response: deviceLimitSchema,
  },
  'PUT /api/admin/school/devices': {
    summary: 'Limit the devices of each account, from its next login on',
    access: 'settings.manage',
    audit: '修改登录设备限制',
    body: deviceLimitSchema,
  },
});
