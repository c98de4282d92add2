import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { announceChangeJob } from './editing';
import { routes } from './routes';
import { staffRoutes } from './staff-routes';
import { fairEntries as entries, fairs } from './tables';

const rows = [
  personRows(entries, 'userId', {
    label: '招聘会报名',
    export: { 招聘会: lookUp(entries.fairId, fairs, fairs.title), 签到时间: entries.checkedInAt },
    onClose: 'keep',
    onMerge: 'move',
    onClash: { says: '以保留账号的为准' },
  }),
  personRows(entries, 'sharerId', { export: false, onClose: 'keep', onMerge: 'move' }),
];

export const jobFairsModule: Module = {
  routes: [...routes, ...staffRoutes],
  jobs: [announceChangeJob],
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
