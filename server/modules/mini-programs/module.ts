import { promisify } from 'node:util';
import { zip, type AsyncZippable } from 'fflate';
import { PROVIDERS } from '@contract/providers';
import { PLATFORM_NAMES } from '@contract/switches';
import { transaction } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { route, routeInSteps } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { buildProject } from './project';
import { PROVIDER_OF, readRelease } from './release';

const routes = [
  route('GET /api/admin/mini-programs/{platform}', ({ params }) => readRelease(params.platform)),

  routeInSteps(
    'POST /api/admin/mini-programs/{platform}/project',
    async ({ params: { platform }, reply, audit }) => {
      const release = await transaction(() => readRelease(platform));
      if (!release.appId)
        throw conflict(`请先在“第三方服务”里配置“${PROVIDERS[PROVIDER_OF[platform]].title}”`);
      if (!release.origin) throw conflict('学校还没有网址，请让服务器的管理员绑定域名');
      const bytes = await promisify<AsyncZippable, Uint8Array>(zip)(await buildProject(release));
      audit({ target: PLATFORM_NAMES[platform] });
      void reply
        .type('application/zip')
        .header('content-disposition', `attachment; filename="${platform}.zip"`);
      return Buffer.from(bytes);
    },
  ),
];

export const miniProgramsModule: Module = {
  routes,
  consoleTour: () =>
    Promise.resolve([{ path: '/settings/mini-programs', expect: '相册（仅写入）' }]),
};
