import type { Module } from '@server/runtime/module';
import { personRows, staffReference } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes, staffRoutes } from './routes';
import { workOrderMessages, workOrders } from './tables';

const rows = [
  staffReference(workOrderMessages, 'staffId'),
  personRows(workOrders, 'userId', {
    label: '意见反馈',
    export: {
      类型: workOrders.categoryName,
      内容: workOrders.text,
      联系方式: workOrders.contact,
      时间: workOrders.createdAt,
    },
    onClose: 'delete',
    onMerge: 'move',
  }),
];

export const workOrdersModule: Module = {
  routes: [...routes, ...staffRoutes],
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
