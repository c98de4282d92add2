import { and, eq, isNotNull } from 'drizzle-orm';
import { OBJECT_TYPES } from '@contract/links';
import { CERTAIN, type LotteryFields } from '@contract/lotteries';
import {
  allowJumps,
  defineEditing,
  listCampaigns,
  mayRewardSharing,
  readCampaign,
  showSchedule,
  storeSchedule,
} from '@server/modules/campaigns';
import { assertReward, describeReward } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { route, type Exchange } from '@server/runtime/http/route';
import { chancesLeft, draw, showLottery } from './drawing';
import { draws, lotteries, type StoredLottery } from './tables';
import { collectChances, listTasks, takeTask } from './tasks';

allowJumps(OBJECT_TYPES.lottery, lotteries);

export const lotteryEditing = defineEditing(lotteries, {
  async columnsOf(fields: LotteryFields) {
    for (const [index, { reward }] of fields.slots.entries()) {
      await assertReward(`slots.${index}.reward`, reward);
    }
    return { ...fields, ...storeSchedule(fields) };
  },
  audited: ({ slots, freeChances }) => ({
    每人次数: String(freeChances),
    奖品: slots
      .map(
        (slot) => `${describeReward(slot.reward)} ${(100 * slot.odds) / CERTAIN}% ×${slot.stock}`,
      )
      .join('，'),
  }),
});

/** With only the tasks that may be offered where the caller is. */
async function readOffered(id: string, exchange: Exchange): Promise<StoredLottery> {
  const lottery = await readCampaign(lotteries, id);
  if (mayRewardSharing(lottery, exchange)) return lottery;
  return { ...lottery, tasks: lottery.tasks.filter(({ kind }) => kind !== 'share') };
}

export const routes = [
  route('GET /api/consumer-oc/LuckDraw/GetLuckDrawPrizeList', async ({ query }) =>
    showLottery(await readCampaign(lotteries, query.id)),
  ),

  route('GET /api/consumer-oc/LuckDraw/GetUserLuckDrawUserTimes', async ({ caller, query }) => ({
    left: await chancesLeft(await readCampaign(lotteries, query.id), caller.userId),
  })),

  route('GET /api/consumer-oc/LuckDraw/GetLuckDrawResult', ({ caller, query }) =>
    draw(caller.userId, query.id, query.requestKey),
  ),

  route('GET /api/consumer-oc/ActivityTaskApp/UserTaskList', async (call) =>
    listTasks(await readOffered(call.query.id, call), call.caller.userId),
  ),

  route('POST /api/consumer-oc/ActivityTaskApp/RecieveTask', async (call) =>
    takeTask(await readOffered(call.body.id, call), call.caller.userId, call.body.kind),
  ),

  route('POST /api/consumer-oc/ActivityTaskApp/GrantLuckDrawUserTimesBySucceed', async (call) =>
    collectChances(await readOffered(call.body.id, call), call.caller.userId, call.body.kind),
  ),

  route('GET /api/admin/lotteries', ({ query }) => {
    const isOfIt = eq(draws.lotteryId, lotteries.id);
    const figures = {
      drawCount: db().$count(draws, isOfIt),
      winCount: db().$count(draws, and(isOfIt, isNotNull(draws.slotId))),
    };
    return listCampaigns(lotteries, query, figures, showSchedule);
  }),
  route('POST /api/admin/lotteries', lotteryEditing.create),
  route('PUT /api/admin/lotteries/{id}', lotteryEditing.edit),
];
