import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { publishedAndMatching } from './listing';
import { staffRoutes } from './staff-routes';
import { listTagsInUse } from './tags';

export const productsModule: Module = {
  routes: [
    route('GET /api/ProductCenter/Tag/GetListAsync', async ({ query }) =>
      listTagsInUse(await publishedAndMatching(query)),
    ),
    ...staffRoutes,
  ],
};
