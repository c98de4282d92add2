import { eq } from 'drizzle-orm';
import { findCampaigns } from '@server/modules/campaigns';
import { registerSubjectUse } from '@server/modules/subjects';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { seedDemo, TITLE, tour } from './demo';
import { routes } from './routes';
import { candidateServices as services, claims } from './tables';

registerSubjectUse(async (subjectId) => ({
  unit: '项考生服务',
  names: (await findCampaigns(services, eq(services.subjectId, subjectId))).map(
    ({ title }) => title,
  ),
}));

const rows = [
  personRows(claims, 'userId', {
    label: '领取的考生服务',
    export: { 服务: lookUp(claims.serviceId, services, services.title) },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '只算一次' },
  }),
  personRows(claims, 'referrerId', { export: false, onClose: 'keep', onMerge: 'move' }),
];

export const candidateServicesModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour: () => Promise.resolve([{ path: '/candidate-services', expect: TITLE }]),
};
