import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { materials } from '@server/modules/materials';
import { db, transaction } from '@server/runtime/context';

import { onlyRow } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { assertOffersAssist, help, readAssist, startAssist } from './helping';
import { assists, helps } from './tables';

const routes = [
  route('POST /api/consumer-uc/Assist/Start', async (call) => {
    await assertOffersAssist(call.body.materialId, call);
    return { id: await startAssist(call.caller.userId, call.body.materialId) };
  }),
  route('GET /api/consumer-uc/Assist/Get', ({ caller, query }) =>
    readAssist(caller.userId, query.id),
  ),
  route('POST /api/consumer-uc/Assist/Help', ({ caller, body }) => help(caller.userId, body.id)),
];

async function seedAssist(): Promise<void> {
  const { id: materialId } = onlyRow(
    await db().select().from(materials).where(eq(materials.unlocking, 'assist')),
  );
  const { id: userId } = await demoAccount(DEMO_PHONES.learner);
  const id = await startAssist(userId, materialId);
  await help(onlyRow(await demoClassmates()).id, id);
}

async function tour(): Promise<TourStop[]> {
  const { id } = onlyRow(await db().select().from(assists).orderBy(assists.createdAt).limit(1));
  const route = '/pages-activity/test-student-serve/information-assistance';
  return [{ route, query: `id=${id}`, account: DEMO_PHONES.learner, expect: '还差 1 位好友' }];
}

const rows = [
  personRows(assists, 'userId', {
    label: '发起的助力',
    export: { 资料: lookUp(assists.materialId, materials, materials.title) },
    onClose: 'delete',
    onMerge: 'delete',
  }),
  personRows(helps, 'userId', {
    label: '给好友的助力',
    export: { 时间: helps.createdAt },
    onClose: 'keep',
    onMerge: 'keep',
  }),
];

export const assistsModule: Module = {
  routes,
  personalData: { rows },
  seedDemo: () => transaction(seedAssist),
  tour,
};
