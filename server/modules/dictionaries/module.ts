import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { readOptions } from './options';
import { staffRoutes } from './staff-routes';

export const dictionariesModule: Module = {
  routes: [
    route('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', async ({ query }) =>
      (await readOptions(query.code)).filter(({ isRetired }) => query.withRetired || !isRetired),
    ),
    route('GET /api/CustomerCenter/Field/by-mapping', async ({ query }) => ({
      fieldOptions: await readOptions(query.ColumnName),
    })),
    ...staffRoutes,
  ],
  consoleTour: () => Promise.resolve([{ path: '/settings/dictionaries', expect: '班型' }]),
};
