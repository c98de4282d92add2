import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { ATTEMPT_KINDS } from '@contract/attempts';
import { db } from '@server/runtime/context';
import {
  inMinutes,
  inWords,
  personRows,
  type ExportSheet,
  type PersonalData,
} from '@server/runtime/personal-data';
import { holdsHiddenKey } from './key-release';
import { attemptItems, attempts } from './tables';

const unless = (isHidden: SQL | undefined, figure: AnyPgColumn): SQL =>
  sql`case when not ${isHidden} then ${figure} end`.mapWith(Number);

/** Without marks and comments, which may give away a key that is still hidden. */
async function exportEssays(userId: string): Promise<ExportSheet> {
  const { attemptId, position, essayText } = attemptItems;
  const essays = await db()
    .select({ title: attempts.title, startedAt: attempts.createdAt, position, essayText })
    .from(attempts)
    .innerJoin(attemptItems, eq(attemptId, attempts.id))
    .where(and(eq(attempts.userId, userId), ne(essayText, '')))
    .orderBy(attempts.createdAt, attempts.id, position);
  return {
    title: '主观题作答',
    headings: ['名称', '开始时间', '题号', '作答'],
    rows: essays.map((one) => [one.title, one.startedAt, one.position + 1, one.essayText]),
  };
}

export const personalData: PersonalData = {
  rows: [
    {
      // It moves with the attempt, or a mark that a learner gave themselves would pass for a teacher's.
      ...personRows(attemptItems, 'markerId', { export: false, onClose: 'keep', onMerge: 'move' }),
      export: exportEssays,
    },
    personRows(attempts, 'userId', {
      label: '答题记录',
      export: (userId) => ({
        名称: attempts.title,
        类型: inWords(attempts.kind, ATTEMPT_KINDS),
        开始时间: attempts.createdAt,
        交卷时间: attempts.handedInAt,
        题数: attempts.itemCount,
        // As in a report: while a key is hidden, only a paper's total shows.
        答对: unless(holdsHiddenKey(userId), attempts.rightCount),
        得分: unless(and(ne(attempts.kind, 'paper'), holdsHiddenKey(userId)), attempts.score),
        '用时（分钟）': inMinutes(attempts.durationMs),
      }),
      // Essays and their photos are the person's own words, so nothing is kept.
      onClose: 'delete',
      onMerge: 'move',
    }),
  ],
};
