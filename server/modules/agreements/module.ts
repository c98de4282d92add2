import { currentSchool } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { defaultAgreements } from './default-texts';
import { routes } from './routes';
import { currentAgreement, publishAgreement } from './versions';

export const agreementsModule: Module = {
  routes,
  async setUpSchool() {
    for (const draft of defaultAgreements(currentSchool().name)) {
      await publishAgreement({ ...draft, isTemplate: true });
    }
  },
  async tour() {
    const { id, type, title } = await currentAgreement('privacy');
    return [{ route: '/argement', query: `id=${id}&type=${type}`, account: null, expect: title }];
  },
};
