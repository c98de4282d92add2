import { DEMO_PHONES } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { asOfDaysAgo } from '@server/modules/sandbox';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { forgetOldRows } from '@server/runtime/retention';
import { recordReach, recordShare } from './arrivals';
import { routes } from './routes';
import { reaches, shares } from './tables';

const DEMO_CHANNELS = ['公众号（演示）', '朋友圈（演示）'];
const DEMO_DAYS_AGO = 25;

async function seedArrivals(): Promise<void> {
  const { id: sharerId } = await demoAccount(DEMO_PHONES.promoter);
  const page = '/pages/index/index';
  await recordShare(sharerId, page);
  for (const [index, { id }] of (await demoClassmates()).entries()) {
    const channel = DEMO_CHANNELS[index % DEMO_CHANNELS.length] ?? '';
    await recordReach(id, { sharerId, channel, page });
  }
}

const rows = [
  personRows(shares, 'userId', {
    label: '分享记录',
    export: { 页面: shares.page, 时间: shares.createdAt },
    onClose: 'delete',
    onMerge: 'move',
  }),
  personRows(reaches, 'visitorId', {
    label: '打开过的分享',
    export: { 页面: reaches.page, 渠道: reaches.channel, 时间: reaches.createdAt },
    onClose: 'delete',
    onMerge: 'move',
  }),
  personRows(reaches, 'sharerId', { export: false, onClose: 'keep', onMerge: 'move' }),
];

export const attributionModule: Module = {
  routes,
  sweeps: [forgetOldRows('attribution.forget-old', reaches, 'browseRecords')],
  personalData: { rows },
  seedDemo: () => asOfDaysAgo(DEMO_DAYS_AGO, () => transaction(seedArrivals)),
  consoleTour: () => Promise.resolve([{ path: '/funnel', expect: '公众号（演示）' }]),
};
