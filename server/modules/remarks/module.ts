import { demoClassmates } from '@server/modules/attempts';
import { demoIdOf } from '@server/modules/campaigns';
import { candidateServices } from '@server/modules/candidate-services';
import { PUBLIC } from '@server/modules/moderation';
import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { routes } from './routes';
import { praises, remarks } from './tables';
import { openThread } from './writing';

const TEXT = '（演示）准考证可以用黑白打印吗？';

async function seedRemark(): Promise<void> {
  const objectId = await demoIdOf(candidateServices);
  const objectTitle = await openThread(null, { objectId });
  const userId = onlyRow(await demoClassmates()).id;
  await db()
    .insert(remarks)
    .values({ objectId, objectTitle, userId, text: TEXT, ...PUBLIC });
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
  seedDemo: () => transaction(seedRemark),
  consoleTour: () => Promise.resolve([{ path: '/remarks', expect: TEXT }]),
};
