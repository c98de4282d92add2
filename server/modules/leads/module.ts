import type { Module } from '@server/runtime/module';
import { personRows, staffReference } from '@server/runtime/personal-data';
import { routes } from './routes';
import { leads } from './tables';

const rows = [
  personRows(leads, 'userId', {
    label: '留下的联系方式',
    export: { 活动: leads.sourceTitle, 姓名: leads.name, 手机号: leads.phone },
    onClose: 'delete',
    onMerge: 'move',
  }),
  personRows(leads, 'sharerId', { export: false, onClose: 'keep', onMerge: 'move' }),
  staffReference(leads, 'salespersonId'),
];

export const leadsModule: Module = {
  routes,
  personalData: { rows },
  consoleTour: () => Promise.resolve([{ path: '/leads', expect: '备考情况登记（演示）' }]),
};
