import { and, eq, gte, lt } from 'drizzle-orm';
import type { StudyReport } from '@contract/study';
import { db, now, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Sweep } from '@server/runtime/jobs/define';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS, fromNow, HOUR_MS } from '@server/runtime/time';
import { believableMs, TOP_SPEED } from './believable-time';
import { coveredMs, extendRanges, storableRanges } from './ranges';
import { sittings, type Sitting } from './tables';
import { TICKET_LIFETIME_MS, type Ticket } from './tickets';

const NEW_SITTINGS: RateLimit = {
  name: 'study-sittings',
  max: 600,
  windowMs: HOUR_MS,
  message: '每小时最多记录 600 次学习，请稍后再试',
};

export type Claim = Omit<StudyReport, 'ticket'>;

/**
 * Stores as much of a claim as can be true. Answers nothing for a report that was repeated or
 * overtaken. The caller holds the person's lock.
 */
export async function creditSitting(
  userId: string,
  { lessonId, openedAt }: Ticket,
  claim: Claim,
): Promise<(Sitting & { gainedMs: number }) | undefined> {
  const { sittingId, sequence } = claim;
  const isMine = eq(sittings.userId, userId);
  const [before] = await db()
    .select()
    .from(sittings)
    .where(and(isMine, eq(sittings.lessonId, lessonId), eq(sittings.sittingId, sittingId)));
  if (before && before.sequence >= sequence) return undefined;
  if (!before) await spend(NEW_SITTINGS, userId);

  const firstOpenedAt = before?.openedAt ?? openedAt;
  const overlapping = await db()
    .select()
    .from(sittings)
    .where(and(isMine, gte(sittings.reportedAt, firstOpenedAt)));
  const others = overlapping.filter(
    (other) => other.lessonId !== lessonId || other.sittingId !== sittingId,
  );

  const known = before?.watched ?? [];
  const knownMs = before?.studiedMs ?? 0;
  const neededMs = Math.ceil(coveredMs([...known, ...claim.watched]) / TOP_SPEED);
  const claimedMs = Math.max(claim.studiedMs, neededMs);
  const allowedMs = believableMs(firstOpenedAt, others, now());
  const studiedMs = Math.max(knownMs, Math.min(claimedMs, allowedMs));
  const earliest = before?.activeAt ?? openedAt;

  const state = {
    sequence,
    studiedMs,
    watched: storableRanges(extendRanges(known, claim.watched, studiedMs * TOP_SPEED)),
    activeAt: new Date(Math.max(earliest.getTime(), now().getTime() - claim.ageMs)),
    reportedAt: now(),
  };
  const saved = await db()
    .insert(sittings)
    .values({ userId, lessonId, sittingId, openedAt, ...state })
    .onConflictDoUpdate({
      target: [sittings.schoolId, sittings.userId, sittings.lessonId, sittings.sittingId],
      set: state,
    })
    .returning();
  return { ...onlyRow(saved), gainedMs: studiedMs - knownMs };
}

/** Once its ticket has lapsed, no report of a sitting can arrive again. */
export const forgetOldSittings: Sweep = {
  name: 'study.forget-old-sittings',
  everyMs: DAY_MS,
  run: () =>
    transaction(async () => {
      await db()
        .delete(sittings)
        .where(lt(sittings.reportedAt, fromNow(-TICKET_LIFETIME_MS)));
    }),
};
