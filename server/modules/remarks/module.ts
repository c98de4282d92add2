import { demoClassmates } from '@server/modules/attempts';
import { demoIdOf } from '@server/modules/campaigns';
import { candidateServices } from '@server/modules/candidate-services';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { routes } from './routes';
import { praises, remarks } from './tables';
import { writeRemark } from './writing';

const TEXT = '（演示）准考证可以用黑白打印吗？';

async function seedDemo(): Promise<void> {
  const objectId = await transaction(() => demoIdOf(candidateServices));
  const author = onlyRow(await transaction(demoClassmates));
  await writeRemark(author.id, 'h5', { objectId, text: TEXT, requestKey: 'demo-remark' });
}

const rows = [
  personRows(remarks, 'userId', {
    label: '图文和服务的评论',
    export: { 评论的是: remarks.objectTitle, 内容: remarks.text, 时间: remarks.createdAt },
    onClose: 'delete',
    onMerge: 'move',
  }),
  personRows(praises, 'userId', {
    export: false,
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '只算一次' },
  }),
];

export const remarksModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  consoleTour: () => Promise.resolve([{ path: '/remarks', expect: TEXT }]),
};
