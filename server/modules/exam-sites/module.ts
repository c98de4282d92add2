import type { TourStop } from '@contract/demo';
import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { examinations } from '@server/modules/examinations';
import { demoFile } from '@server/modules/files';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { siteEditing } from './editing';
import { routes } from './routes';
import { collectedSites, sites } from './tables';

const FIRST = '海淀示例考点（演示）';

const DEMO_SITES = [
  {
    title: FIRST,
    city: '北京市',
    address: '海淀区演示路 1 号',
    point: { longitude: 116.3168, latitude: 39.9847 },
  },
  {
    title: '朝阳示例考点（演示）',
    city: '北京市',
    address: '朝阳区演示路 2 号',
    point: { longitude: 116.4864, latitude: 39.9215 },
  },
  {
    title: '南山示例考点（演示）',
    city: '深圳市',
    address: '南山区演示路 3 号',
    point: { longitude: 113.9305, latitude: 22.5333 },
  },
];

async function seedDemo(): Promise<void> {
  const photo = await demoFile('cover-campus');
  await transaction(async () => {
    for (const site of DEMO_SITES) {
      await siteEditing.add({
        ...demoCampaign(site.title),
        ...site,
        phone: '010-00000000',
        transport: '（演示）地铁口出站后步行五分钟。考点内不能停车。',
        rooms: '（演示）第 1–12 考场在一号楼，第 13–20 考场在实验楼。',
        photoIds: [photo.id],
        examIds: [await demoIdOf(examinations)],
      });
    }
  });
}

async function tour(): Promise<TourStop[]> {
  const stop = { query: '', account: null, expect: FIRST };
  const place = new URLSearchParams({
    latitude: '39.9847',
    longitude: '116.3168',
    name: FIRST,
    address: '海淀区演示路',
  });
  return [
    { ...stop, route: '/pages-activity/exam-room-list/exam-room-list' },
    {
      ...stop,
      route: '/pages-activity/pages-exam-room-introduce/pages-exam-room-introduce',
      query: `id=${await demoIdOf(sites)}`,
    },
    { ...stop, route: '/pages-activity/pages-city-lists/pages-city-lists', expect: '安庆市' },
    { ...stop, route: '/choose-location', expect: '使用当前位置' },
    { ...stop, route: '/open-location', query: String(place) },
  ];
}

const rows = [
  personRows(collectedSites, 'userId', {
    label: '收藏的考点',
    export: { 考点: lookUp(collectedSites.siteId, sites, sites.title) },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '只算一次' },
  }),
];

export const examSitesModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour: () => Promise.resolve([{ path: '/exam-sites', expect: FIRST }]),
};
