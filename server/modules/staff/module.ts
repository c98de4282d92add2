import { demoAccount } from '@server/modules/accounts';
import { DEMO_PHONES } from '@server/modules/demo';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { appointOwner, createOwnerRole } from './roles';
import { routes } from './routes';

export const staffModule: Module = {
  routes,
  setUpSchool: createOwnerRole,
  seedDemo: () =>
    transaction(async () => {
      const owner = await demoAccount(DEMO_PHONES.owner);
      await appointOwner(owner.id);
    }),
};
