import { registerStaffCheck } from '@server/modules/accounts';
import type { Module } from '@server/runtime/module';
import { consoleTour, seedDemo } from './demo';
import { personalData } from './personal-data';
import { createStartingRoles, rolesOf } from './roles';
import { routes } from './routes';

registerStaffCheck(async (userId) => (await rolesOf(userId)).length > 0);

export const staffModule: Module = {
  personalData,
  routes,
  setUpSchool: createStartingRoles,
  seedDemo,
  consoleTour,
};
