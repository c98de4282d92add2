import { and, eq, gt } from 'drizzle-orm';
import type { ParsedInput } from '@contract/index';
import type { Platform } from '@contract/switches';
import { guestFor } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { type RateLimit, spend } from '@server/runtime/rate-limits';
import { DAY_MS, fromNow, MINUTE_MS } from '@server/runtime/time';
import { assertSelf, type Caller, callerId } from '@server/runtime/tokens';
import { APPLICATION_SOURCES } from './sources';
import { visits } from './tables';

type Visit = ParsedInput<'POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord'>['body'];

const SOURCE_TYPES = APPLICATION_SOURCES.map(({ sourceType }) => sourceType);

const VISITS_PER_MINUTE: RateLimit = {
  name: 'visits',
  max: 300,
  windowMs: MINUTE_MS,
  message: '每分钟最多记录 300 次浏览',
};

/** Someone who looks around and then logs in is one visitor, not two. */
async function adoptGuestVisits(userId: string, guestSecret: string): Promise<void> {
  const { guestId } = guestFor(guestSecret);
  await db()
    .update(visits)
    .set({ visitorId: userId })
    .where(and(gt(visits.createdAt, fromNow(-DAY_MS)), eq(visits.visitorId, guestId)));
}

export async function recordVisit(caller: Caller, platform: Platform, visit: Visit): Promise<void> {
  assertSelf(caller, visit.userId);
  const { browsePageUrl: url, objectId, isFirstEntry, sourceType, equipment } = visit;
  const page = /^https?:\/\/[^/]+\/wxw(\/[^?#]*)/.exec(url)?.[1];
  if (!page) throw invalidField('browsePageUrl', '不是本应用的页面地址');
  if (sourceType !== undefined && !SOURCE_TYPES.includes(sourceType)) {
    throw invalidField('sourceType', '没有这个应用来源');
  }

  const visitorId = callerId(caller);
  await spend(VISITS_PER_MINUTE, visitorId);
  if (caller.userId && visit.guestSecret) await adoptGuestVisits(caller.userId, visit.guestSecret);
  await db()
    .insert(visits)
    .values({
      visitorId,
      isGuest: caller.userId === null,
      url,
      page,
      objectId,
      isFirstEntry,
      platform,
      sourceType,
      equipment,
    });
}
