import { updateSchoolSettings } from '@server/modules/schools';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { demoFile } from './demo-file';
import { abandonedDraftsSweep } from './drafts';
import { routes } from './routes';

export const filesModule: Module = {
  routes,
  sweeps: [abandonedDraftsSweep],
  async seedDemo() {
    const logo = await demoFile('logo');
    await transaction(() => updateSchoolSettings({ logoId: logo.id }));
  },
};
