import { and, eq, sum, type SQL } from 'drizzle-orm';
import { TASK_KINDS, type MyTask, type TaskKind } from '@contract/lotteries';
import { countPeopleReached } from '@server/modules/attribution';
import { assertRunning, isKeptOrder } from '@server/modules/campaigns';
import { dailyCheckIns } from '@server/modules/daily-check-ins';
import { liveViewers } from '@server/modules/live-rooms';
import { orders } from '@server/modules/orders';
import { db } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { MINUTE_MS } from '@server/runtime/time';
import { takenTasks, type StoredLottery } from './tables';

const TASK_GONE = '没有这个任务';

/** Running totals from the server's own records. The app is never asked. */
const MEASURES: Record<TaskKind, (userId: string, lottery: StoredLottery) => Promise<number>> = {
  'check-in': (userId) => db().$count(dailyCheckIns, eq(dailyCheckIns.userId, userId)),
  purchase: (userId) => db().$count(orders, and(eq(orders.userId, userId), isKeptOrder())),
  share: (userId, { createdAt }) => countPeopleReached(userId, createdAt),
  async watch(userId) {
    const rows = await db()
      .select({ watchedMs: sum(liveViewers.watchedMs) })
      .from(liveViewers)
      .where(eq(liveViewers.userId, userId));
    return Math.floor(Number(onlyRow(rows).watchedMs) / MINUTE_MS);
  },
};

const isTakenBy = (lottery: StoredLottery, userId: string): SQL | undefined =>
  and(eq(takenTasks.lotteryId, lottery.id), eq(takenTasks.userId, userId));

export const listTaken = (
  lottery: StoredLottery,
  userId: string,
): Promise<(typeof takenTasks.$inferSelect)[]> =>
  db().select().from(takenTasks).where(isTakenBy(lottery, userId));

export async function listTasks(lottery: StoredLottery, userId: string): Promise<MyTask[]> {
  const taken = await listTaken(lottery, userId);
  const tasks: MyTask[] = [];
  for (const task of lottery.tasks) {
    const described = { ...task, ...TASK_KINDS[task.kind] };
    const mine = taken.find(({ kind }) => kind === task.kind);
    if (!mine) tasks.push({ ...described, progress: 0, state: 'offered' });
    else if (mine.earnedChances > 0) {
      tasks.push({ ...described, progress: task.target, state: 'rewarded' });
    } else {
      const gained = (await MEASURES[task.kind](userId, lottery)) - mine.baseline;
      const progress = Math.max(0, Math.min(task.target, gained));
      tasks.push({ ...described, progress, state: progress === task.target ? 'done' : 'taken' });
    }
  }
  return tasks;
}

async function readTask(lottery: StoredLottery, userId: string, kind: TaskKind): Promise<MyTask> {
  assertRunning(lottery);
  const tasks = await listTasks(lottery, userId);
  return foundRow(
    tasks.filter((task) => task.kind === kind),
    TASK_GONE,
  );
}

export async function takeTask(
  lottery: StoredLottery,
  userId: string,
  kind: TaskKind,
): Promise<void> {
  await readTask(lottery, userId, kind);
  const baseline = await MEASURES[kind](userId, lottery);
  await db()
    .insert(takenTasks)
    .values({ lotteryId: lottery.id, userId, kind, baseline })
    .onConflictDoNothing();
}

export async function collectChances(
  lottery: StoredLottery,
  userId: string,
  kind: TaskKind,
): Promise<void> {
  const { state, chances } = await readTask(lottery, userId, kind);
  if (state === 'rewarded') return;
  if (state !== 'done') throw conflict('任务还没完成');
  await db()
    .update(takenTasks)
    .set({ earnedChances: chances })
    .where(and(isTakenBy(lottery, userId), eq(takenTasks.kind, kind)));
}
