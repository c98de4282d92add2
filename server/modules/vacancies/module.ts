import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes } from './routes';
import { vacancies, vacancyVisits as visits } from './tables';

const rows = [
  personRows(visits, 'userId', {
    label: '看过的职位',
    export: { 职位: lookUp(visits.vacancyId, vacancies, vacancies.title), 时间: visits.at },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '只保留一条' },
  }),
];

export const vacanciesModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
