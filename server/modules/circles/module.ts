import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes } from './routes';
import { staffRoutes } from './staff-routes';
import { circleMembers, circles, topicFollowers, topics } from './tables';

const rules = { onClose: 'delete', onMerge: 'move', onClash: { says: '只保留一条' } } as const;

const rows = [
  personRows(circleMembers, 'userId', {
    ...rules,
    label: '加入的圈子',
    export: { 圈子: lookUp(circleMembers.circleId, circles, circles.name) },
  }),
  personRows(topicFollowers, 'userId', {
    ...rules,
    label: '关注的话题',
    export: { 话题: lookUp(topicFollowers.topicId, topics, topics.name) },
  }),
];

export const circlesModule: Module = {
  routes: [...routes, ...staffRoutes],
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
