import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { demoQrCode } from '@server/modules/sharing';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { codeSetEditing, routes } from './routes';
import { codeSets, showings } from './tables';

const TITLE = '初级会计备考群（演示）';

export const groupCodesModule: Module = {
  routes,
  personalData: {
    rows: [personRows(showings, 'visitorId', { export: false, onClose: 'keep', onMerge: 'keep' })],
  },
  async seedDemo() {
    const codes = [{ imageId: await demoQrCode(), limit: 10_000, lastDay: null }];
    const hint = '（演示）群里每天发一道题，老师晚上讲解。';
    await transaction(() => codeSetEditing.add({ ...demoCampaign(TITLE), hint, codes }));
  },
  tour: async () => [
    {
      route: '/pages-activity/channel-code/index',
      query: `id=${await demoIdOf(codeSets)}`,
      account: null,
      expect: TITLE,
    },
  ],
  consoleTour: () => Promise.resolve([{ path: '/group-codes', expect: TITLE }]),
};
