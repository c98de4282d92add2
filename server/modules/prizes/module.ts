import { and, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { routes } from './routes';
import { prizes } from './tables';

const rows = [
  personRows(prizes, 'userId', {
    label: '奖品',
    export: {
      奖品: sql`${prizes.reward} ->> 'name'`,
      活动: prizes.sourceTitle,
      领取时间: prizes.claimedAt,
    },
    onClose: 'keep',
    onMerge: 'move',
  }),
];

async function closingLosses(userId: string): Promise<string[]> {
  const waiting = await db().$count(
    prizes,
    and(eq(prizes.userId, userId), isNull(prizes.claimedAt)),
  );
  return waiting > 0 ? [`${waiting} 件还没领取的奖品`] : [];
}

export const prizesModule: Module = { routes, personalData: { rows, closingLosses } };
