import { and, count, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Draw, Lottery, Slot } from '@contract/lotteries';
import { accounts, maskName } from '@server/modules/accounts';
import { assertRunning, readCampaign, showSchedule } from '@server/modules/campaigns';
import { notify } from '@server/modules/notices';
import { awardPrize, prizes } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { lockName } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { pickSlot, type Roll } from './odds';
import { draws, lotteries, type StoredLottery } from './tables';
import { listTaken } from './tasks';

const SHOWN_WINNERS = 10;

export async function chancesLeft(lottery: StoredLottery, userId: string): Promise<number> {
  const earned = (await listTaken(lottery, userId)).reduce(
    (sum, task) => sum + task.earnedChances,
    0,
  );
  const used = await db().$count(
    draws,
    and(eq(draws.lotteryId, lottery.id), eq(draws.userId, userId)),
  );
  return Math.max(0, lottery.freeChances + earned - used);
}

async function readStock(lotteryId: string): Promise<(slot: Slot) => number> {
  const wins = await db()
    .select({ slotId: draws.slotId, won: count() })
    .from(draws)
    .where(and(eq(draws.lotteryId, lotteryId), isNotNull(draws.slotId)))
    .groupBy(draws.slotId);
  return ({ id, stock }) => Math.max(0, stock - (wins.find((row) => row.slotId === id)?.won ?? 0));
}

/** A slot that has run out loses. Passing its odds on would falsify those of the others. */
async function winSlot(lottery: StoredLottery, roll?: Roll): Promise<Slot | undefined> {
  const slot = pickSlot(lottery.slots, roll);
  if (!slot) return undefined;
  await lockName(`lottery-slot:${lottery.id}:${slot.id}`);
  return (await readStock(lottery.id))(slot) > 0 ? slot : undefined;
}

export async function draw(
  userId: string,
  lotteryId: string,
  key: string,
  roll?: Roll,
): Promise<Draw> {
  const lottery = await readCampaign(lotteries, lotteryId);
  await lockName(`lottery-chances:${lottery.id}:${userId}`);
  const id = idFor('draw', lottery.id, userId, key);
  const resultOf = (slotId: string | null): Draw => ({ slotId, prizeId: slotId && id });
  const [earlier] = await db().select().from(draws).where(eq(draws.id, id));
  if (earlier) return resultOf(earlier.slotId);

  assertRunning(lottery);
  if ((await chancesLeft(lottery, userId)) === 0) throw conflict('抽奖机会用完了');
  const stockOf = await readStock(lottery.id);
  if (lottery.slots.every((slot) => stockOf(slot) === 0)) throw conflict('奖品已经抽完了');

  const slot = await winSlot(lottery, roll);
  await db().insert(draws).values({ id, lotteryId: lottery.id, userId, slotId: slot?.id });
  if (slot) {
    await awardPrize({ id, userId, reward: slot.reward }, lottery);
    const content = `你在“${lottery.title}”抽中了${slot.reward.name}，记得领取。`;
    await notify(userId, '201-1', { id: lottery.id }, { title: '中奖了', content });
  }
  return resultOf(slot?.id ?? null);
}

export async function showLottery(lottery: StoredLottery): Promise<Lottery> {
  const stockOf = await readStock(lottery.id);
  const winners = await db()
    .select({
      id: prizes.id,
      name: accounts.name,
      prizeName: sql<string>`${prizes.reward} ->> 'name'`,
    })
    .from(prizes)
    .innerJoin(accounts, eq(accounts.id, prizes.userId))
    .where(eq(prizes.sourceId, lottery.id))
    .orderBy(desc(prizes.createdAt))
    .limit(SHOWN_WINNERS);
  return {
    ...showSchedule(lottery),
    slots: lottery.slots.map((slot) => ({ ...slot, name: slot.reward.name, left: stockOf(slot) })),
    winners: winners.map((winner) => ({ ...winner, name: maskName(winner.name) })),
  };
}
