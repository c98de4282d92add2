import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { announcePurchases, endForgottenShows } from './on-air';
import { routes } from './routes';
import { fans, shows, showVisitors } from './tables';

const rows = [
  personRows(fans, 'userId', {
    label: '营销直播的预约和点赞',
    export: { 直播: lookUp(fans.showId, shows, shows.title), 点赞: fans.likeCount },
    onClose: 'delete',
    onMerge: 'move',
    onClash: {
      says: '任一账号预约过，就保留预约',
      combine: (kept, absorbed) => ({ isReserved: kept.isReserved || absorbed.isReserved }),
    },
  }),
  personRows(showVisitors, 'visitorId', { export: false, onClose: 'delete', onMerge: 'delete' }),
];

export const marketingLivesModule: Module = {
  routes,
  jobs: [announcePurchases],
  sweeps: [endForgottenShows],
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
