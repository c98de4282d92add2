import { and, eq, lte, sql, sum } from 'drizzle-orm';
import { pushToUser } from '@server/modules/hub';
import { currentRuntime, db, now, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import type { Sweep } from '@server/runtime/jobs/define';
import { DAY_MS, SECOND_MS } from '@server/runtime/time';
import { markAttempt } from './marking';
import { hasPassed, lockAttempt, updateAttempt } from './records';
import { attemptItems, attempts, type Attempt } from './tables';

const SWEEP_BATCH_SIZE = 10;
const MAX_DURATION_MS = 20 * DAY_MS;

const latest = (first: Date | null, second: Date | null): Date | null =>
  first && second && first > second ? first : (second ?? first);

/** An exam is ranked by our clock. Practice counts the time spent on its questions. */
async function durationOf(attempt: Attempt, endedAt: Date): Promise<number> {
  if (attempt.paperId) return endedAt.getTime() - attempt.createdAt.getTime();
  const { spentMs } = onlyRow(
    await db()
      .select({ spentMs: sql`coalesce(${sum(attemptItems.spentMs)}, 0)`.mapWith(Number) })
      .from(attemptItems)
      .where(eq(attemptItems.attemptId, attempt.id)),
  );
  return spentMs;
}

async function recordEnd(attempt: Attempt, changes: Partial<Attempt> = {}): Promise<Attempt> {
  const isTimeUp = hasPassed(attempt.deadlineAt);
  const handedInAt = (isTimeUp && attempt.deadlineAt) || now();
  return updateAttempt(attempt.id, {
    ...changes,
    handedInAt,
    handedInBy: isTimeUp ? 'deadline' : 'learner',
    durationMs: Math.min(await durationOf(attempt, handedInAt), MAX_DURATION_MS),
    // Classmates may still be sending answers until the grace period ends.
    keysAt: isTimeUp ? latest(attempt.keysAt, attempt.closesAt) : attempt.keysAt,
  });
}

/** Hands in a locked attempt with the answers that it has. One handed in before stays as it is. */
export async function handIn(attempt: Attempt): Promise<Attempt> {
  if (attempt.state !== 'open') return attempt;
  return markAttempt(attempt.handedInAt ? attempt : await recordEnd(attempt));
}

/**
 * Marking costs several times what a hand-in does. In a crowd the attempt is only closed, and is
 * marked as any closed one is: by the sweep, or by whoever reads it first.
 */
export async function acceptHandIn(attempt: Attempt): Promise<Attempt> {
  if (attempt.state !== 'open' || !currentRuntime().backlog.isCrowded) return handIn(attempt);
  return { ...(await recordEnd(attempt, { closesAt: now() })), state: 'marking' };
}

export const isDue = ({ handedInAt, closesAt }: Attempt): boolean =>
  handedInAt !== null || hasPassed(closesAt);

/** Locks an attempt, and hands it in first if the sweep has yet to. */
export async function lockCurrent(id: string, userId?: string): Promise<Attempt> {
  const attempt = await lockAttempt(id, userId);
  return isDue(attempt) ? handIn(attempt) : attempt;
}

export async function extendDeadline(id: string, extraMs: number): Promise<Attempt> {
  const { state, deadlineAt, closesAt, userId } = await lockCurrent(id);
  if (state !== 'open') throw conflict('这名学员已经交卷，不能再延时');
  if (!deadlineAt || !closesAt) throw conflict('这场考试不限时');
  const later = (instant: Date): Date => new Date(instant.getTime() + extraMs);
  pushToUser(userId, 'AttemptChanged', { attemptId: id });
  return updateAttempt(id, { deadlineAt: later(deadlineAt), closesAt: later(closesAt) });
}

async function handInDueBatch(): Promise<{ hasMore: boolean }> {
  const due = await db()
    .select()
    .from(attempts)
    .where(and(eq(attempts.state, 'open'), lte(attempts.closesAt, now())))
    .orderBy(attempts.closesAt)
    .limit(SWEEP_BATCH_SIZE)
    .for('update', { skipLocked: true });
  // Side by side, so that a learner who opens their report does not wait long for the lock.
  await Promise.all(due.map(handIn));
  return { hasMore: due.length === SWEEP_BATCH_SIZE };
}

export const handInOverdue: Sweep = {
  name: 'attempts.hand-in-overdue',
  everyMs: 5 * SECOND_MS,
  async run() {
    const { backlog } = currentRuntime();
    let hasMore: boolean;
    // Behind a long queue, the rest waits for the next sweep: answers and hand-ins come first.
    do ({ hasMore } = await transaction(handInDueBatch));
    while (hasMore && !backlog.isLong);
  },
};
