import { readSchoolSettings, updateSchoolSettings } from '@server/modules/schools';
import { describeChanges } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';

const showLimit = (count: number | null): string => (count === null ? '不限' : `${count} 台`);

export const devicesModule: Module = {
  routes: [
    route('GET /api/admin/school/devices', readSchoolSettings),

    route('PUT /api/admin/school/devices', async ({ body, audit }) => {
      const { maxDevices } = await readSchoolSettings();
      await updateSchoolSettings(body);
      audit({
        target: '登录设备',
        changes: describeChanges({ maxDevices }, body, {
          maxDevices: ['同时登录的设备', showLimit],
        }),
      });
    }),
  ],
  consoleTour: () => Promise.resolve([{ path: '/settings/devices', expect: '同时登录的设备' }]),
};
