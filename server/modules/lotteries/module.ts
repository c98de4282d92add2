import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { seedDemo, TITLE, tour } from './demo';
import { routes } from './routes';
import { draws, lotteries, takenTasks } from './tables';

const rows = [
  personRows(draws, 'userId', {
    label: '抽奖记录',
    export: { 活动: lookUp(draws.lotteryId, lotteries, lotteries.title), 时间: draws.createdAt },
    onClose: 'keep',
    onMerge: 'move',
  }),
  personRows(takenTasks, 'userId', { export: false, onClose: 'delete', onMerge: 'delete' }),
];

export const lotteriesModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour: () =>
    Promise.resolve([
      { path: '/lotteries', expect: TITLE },
      { path: '/prizes', expect: TITLE },
    ]),
};
