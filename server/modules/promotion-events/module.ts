import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { demoFile } from '@server/modules/files';
import { forms } from '@server/modules/micro-forms';
import { findFirstOffering } from '@server/modules/offerings';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { EVENT_PAGE, eventEditing } from './events';
import { routes } from './routes';
import { events, shoppers } from './tables';

const TITLE = '新学期报名季（演示）';

async function seedDemo(): Promise<void> {
  const cover = await demoFile('cover-series');
  await transaction(async () =>
    eventEditing.add({
      ...demoCampaign(TITLE),
      coverId: cover.id,
      intro: '<p>（演示）从零基础到中级，一套课学完。拿不准选哪门，可以先留下联系方式。</p>',
      productIds: [(await findFirstOffering('series')).id],
      formId: await demoIdOf(forms),
    }),
  );
}

const rows = [
  personRows(shoppers, 'userId', {
    label: '参加过的活动落地页',
    export: { 时间: shoppers.createdAt },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '以保留账号的为准' },
  }),
];

export const promotionEventsModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour: async () => [
    {
      route: EVENT_PAGE,
      query: `activeId=${await demoIdOf(events)}`,
      account: null,
      expect: '距结束',
    },
  ],
  consoleTour: () => Promise.resolve([{ path: '/promotion-events', expect: TITLE }]),
};
