import { and, eq, gt, sql } from 'drizzle-orm';
import { db, now } from './context';
import { onlyRow } from './database/queries';
import { rateCounters } from './database/tables';
import { tooManyRequests } from './errors';
import { fromNow, SECOND_MS } from './time';

export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
  /** The refusal, which names the limit. */
  message: string;
}

const keyOf = (limit: RateLimit, subject: string): string => `${limit.name}:${subject}`;

/**
 * Counts one use by `subject` (an account or a phone where there is one: a classroom shares an IP address)
 * and refuses past the limit. The count rolls back with the current transaction, so give it a
 * transaction of its own where failed attempts must count.
 */
export async function spend(limit: RateLimit, subject: string): Promise<{ remaining: number }> {
  const windowEnd = fromNow(limit.windowMs);
  const isOpen = gt(rateCounters.expiresAt, now());
  const { count, expiresAt } = onlyRow(
    await db()
      .insert(rateCounters)
      .values({ key: keyOf(limit, subject), count: 1, expiresAt: windowEnd })
      .onConflictDoUpdate({
        target: [rateCounters.schoolId, rateCounters.key],
        set: {
          count: sql`case when ${isOpen} then ${rateCounters.count} + 1 else 1 end`,
          expiresAt: sql`case when ${isOpen} then ${rateCounters.expiresAt} else excluded.expires_at end`,
        },
      })
      .returning(),
  );
  if (count <= limit.max) return { remaining: limit.max - count };
  const retryAfterSeconds = Math.ceil((expiresAt.getTime() - now().getTime()) / SECOND_MS);
  throw tooManyRequests(limit.message, { reason: limit.name, retryAfterSeconds });
}

/** How many uses the subject's open window holds. */
export async function spent(limit: RateLimit, subject: string): Promise<number> {
  const [counter] = await db()
    .select({ count: rateCounters.count })
    .from(rateCounters)
    .where(and(eq(rateCounters.key, keyOf(limit, subject)), gt(rateCounters.expiresAt, now())));
  return counter?.count ?? 0;
}

export async function resetLimit(limit: RateLimit, subject: string): Promise<void> {
  await db()
    .delete(rateCounters)
    .where(eq(rateCounters.key, keyOf(limit, subject)));
}
