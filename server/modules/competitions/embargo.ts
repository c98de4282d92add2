import { and, eq, exists, inArray, sql, type SQL } from 'drizzle-orm';
import { attempts } from '@server/modules/attempts';
import { paperQuestions, papers } from '@server/modules/papers';
import { questions } from '@server/modules/questions';
import { db, now } from '@server/runtime/context';
import type { Given } from '@server/runtime/database/prepared';
import { rounds } from './tables';

export const isAttemptAtRound = and(
  eq(attempts.kind, 'competition'),
  eq(attempts.sourceId, rounds.id),
);

/**
 * The condition on `rounds`, joined to `papers`, for one whose keys and scores are still secret:
 * until its grace period ends, and for as long as somebody with extra time is answering.
 */
export function awaitsResults(at: Given<Date> = now()): SQL<boolean> {
  const graceEnd = sql`${rounds.endsAt} + ${papers.graceMinutes} * interval '1 minute'`;
  const isBeingSat = exists(
    db()
      .select({ id: attempts.id })
      .from(attempts)
      .where(and(isAttemptAtRound, eq(attempts.state, 'open'))),
  );
  return sql`(${graceEnd} > ${at} or ${isBeingSat})`;
}

/** For everyone, and for a draft too: a key seen before publishing spoils a round just the same. */
export function isInUnfinishedRound(_userId: unknown, at: Given<Date>): SQL {
  const secret = db()
    .select({ id: paperQuestions.questionId })
    .from(rounds)
    .innerJoin(papers, eq(papers.id, rounds.paperId))
    .innerJoin(paperQuestions, eq(paperQuestions.paperId, rounds.paperId))
    .where(awaitsResults(at));
  return sql`(${inArray(questions.id, secret)})`;
}
