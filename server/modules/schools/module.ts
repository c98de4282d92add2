import type { TourStop } from '@contract/demo';
import { demoFile } from '@server/modules/files';
import { currentSchool, transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { routes } from './routes';
import { createSettings, updateSchoolSettings } from './settings';
import { staffRoutes } from './staff-routes';

export const schoolsModule: Module = {
  routes: [...routes, ...staffRoutes],
  setUpSchool: createSettings,
  async seedDemo() {
    const { id: logoId } = await demoFile('logo');
    await transaction(() =>
      updateSchoolSettings({ logoId, companyName: '演示学校，内容仅供体验' }),
    );
  },
  tour: (): Promise<TourStop[]> =>
    Promise.resolve([
      { route: '/pages/startup/startup', query: '', account: null, expect: currentSchool().name },
      {
        route: '/pages/third-party/third-party',
        query: `url=${encodeURIComponent('https://example.com/')}`,
        account: null,
        expect: 'example.com',
      },
      { route: '/pages/not-found/not-found', query: '', account: null, expect: '没有找到这个页面' },
    ]),
  consoleTour: () =>
    Promise.resolve([
      { path: '/settings', expect: '经营信息' },
      { path: '/settings/features', expect: '求职招聘' },
    ]),
};
