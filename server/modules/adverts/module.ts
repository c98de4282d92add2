import { demoCampaign } from '@server/modules/campaigns';
import { demoFile } from '@server/modules/files';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { giftEditing, welcomeNewcomer } from './gifts';
import { routes } from './routes';
import { advertEditing } from './showing';
import { advertViews } from './tables';

const [ADVERT, GIFT] = ['首页弹窗（演示）', '新人礼（演示）'];

/** Both are switched off, so that nothing stands between a visitor and the demo. */
async function seedDemo(): Promise<void> {
  const { id: imageId } = await demoFile('banner-teacher');
  await transaction(async () => {
    const placing = { pageCode: 'home', form: 'popup', audience: 'all', dailyCap: 1 } as const;
    await advertEditing.add({
      ...demoCampaign(ADVERT),
      ...placing,
      imageId,
      jump: null,
      isOn: false,
    });
    const reward = { kind: 'coins', name: '5 学币', amountFen: 500 } as const;
    await giftEditing.add({ ...demoCampaign(GIFT), reward, isOn: false });
  });
}

export const advertsModule: Module = {
  routes,
  jobs: [welcomeNewcomer],
  personalData: {
    rows: [
      personRows(advertViews, 'visitorId', { export: false, onClose: 'delete', onMerge: 'delete' }),
    ],
  },
  seedDemo,
  consoleTour: () =>
    Promise.resolve([
      { path: '/adverts', expect: ADVERT },
      { path: '/newcomer-gifts', expect: GIFT },
    ]),
};
