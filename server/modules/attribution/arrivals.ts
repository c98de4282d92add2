import { and, countDistinct, eq, gte, ne } from 'drizzle-orm';
import type { Arrival } from '@contract/attribution';
import { accounts, findOtherAccountId, guestFor } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { defineEvent } from '@server/runtime/jobs/define';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { HOUR_MS, schoolDay } from '@server/runtime/time';
import { reaches, shares } from './tables';

/** Somebody who is logged in came by another person's link. */
export const personReferred = defineEvent<{ userId: string; sharerId: string }>('person.referred');

const RECORDS: RateLimit = {
  name: 'share-records',
  max: 120,
  windowMs: HOUR_MS,
  message: '每小时最多记录 120 次分享',
};

export async function recordShare(userId: string, page: string): Promise<void> {
  await spend(RECORDS, userId);
  await db().insert(shares).values({ userId, page });
}

/** Gives the sharer, if the link named a real one. */
export async function recordReach(
  visitorId: string,
  arrival: Arrival,
): Promise<string | undefined> {
  const { channel, page } = arrival;
  const sharerId = await findOtherAccountId(visitorId, arrival.sharerId);
  if (!sharerId && !channel) return undefined;
  await spend(RECORDS, visitorId);
  const id = idFor('reach', visitorId, sharerId ?? '', channel, schoolDay());
  await db()
    .insert(reaches)
    .values({ id, visitorId, sharerId, channel, page })
    .onConflictDoNothing();
  return sharerId;
}

export async function recordArrival(
  userId: string,
  { guestSecret, ...arrival }: Arrival & { guestSecret?: string },
): Promise<void> {
  if (guestSecret) {
    const { guestId } = guestFor(guestSecret);
    await db()
      .delete(reaches)
      .where(and(eq(reaches.visitorId, guestId), eq(reaches.sharerId, userId)));
    await db().update(reaches).set({ visitorId: userId }).where(eq(reaches.visitorId, guestId));
  }
  const sharerId = await recordReach(userId, arrival);
  if (sharerId) personReferred.publish({ userId, sharerId });
}

/** Only accounts count, since anybody can be any number of guests. */
export async function countPeopleReached(sharerId: string, since: Date): Promise<number> {
  const rows = await db()
    .select({ people: countDistinct(reaches.visitorId) })
    .from(reaches)
    .innerJoin(accounts, eq(accounts.id, reaches.visitorId))
    .where(
      and(eq(reaches.sharerId, sharerId), ne(accounts.id, sharerId), gte(reaches.createdAt, since)),
    );
  return onlyRow(rows).people;
}
