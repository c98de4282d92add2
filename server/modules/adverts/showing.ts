import { and, eq, gte, inArray, not, or, sql, type SQL } from 'drizzle-orm';
import type { Advert, AdvertFields, PageCode } from '@contract/adverts';
import {
  defineEditing,
  findCampaigns,
  isKeptOrder,
  isRunning,
  storeSchedule,
} from '@server/modules/campaigns';
import { assertReferences } from '@server/modules/decoration';
import { orders } from '@server/modules/orders';
import { db } from '@server/runtime/context';
import { anyRow } from '@server/runtime/database/queries';
import { schoolDay } from '@server/runtime/time';
import { callerId, type Caller } from '@server/runtime/tokens';
import { adverts, advertViews as seen } from './tables';

export const advertEditing = defineEditing(adverts, {
  async columnsOf(fields: AdvertFields) {
    await assertReferences(fields);
    return { ...fields, ...storeSchedule(fields) };
  },
});

function isMeantFor({ userId }: Caller): SQL | undefined {
  if (!userId) return inArray(adverts.audience, ['all', 'guests']);
  const hasPaid = anyRow(orders, and(eq(orders.userId, userId), isKeptOrder()));
  return or(
    eq(adverts.audience, 'all'),
    eq(adverts.audience, sql`case when ${hasPaid} then 'paid' else 'unpaid' end`),
  );
}

/** The newest first. */
export function listAdverts(caller: Caller, pageCode: PageCode): Promise<Advert[]> {
  const isSeenEnough = and(
    eq(seen.advertId, adverts.id),
    eq(seen.visitorId, callerId(caller)),
    eq(seen.day, schoolDay()),
    gte(seen.views, adverts.dailyCap),
  );
  return findCampaigns(
    adverts,
    and(
      eq(adverts.pageCode, pageCode),
      isRunning(adverts),
      isMeantFor(caller),
      not(anyRow(seen, isSeenEnough)),
    ),
  );
}

/** Nobody counts more often in a day than the advert's cap. */
export async function countOnce(
  caller: Caller,
  ids: string[],
  counter: 'views' | 'clicks',
): Promise<void> {
  for (const { id, dailyCap } of await findCampaigns(adverts, inArray(adverts.id, ids))) {
    await db()
      .insert(seen)
      .values({ advertId: id, visitorId: callerId(caller), day: schoolDay(), [counter]: 1 })
      .onConflictDoUpdate({
        target: [seen.schoolId, seen.advertId, seen.visitorId, seen.day],
        set: { [counter]: sql`least(${seen[counter]} + 1, ${dailyCap})` },
      });
  }
}

export function viewFigures(): Record<'viewCount' | 'clickCount', SQL<number>> {
  const total = (counter: 'views' | 'clicks'): SQL<number> => {
    const sum = sql`coalesce(sum(${seen[counter]}), 0)`;
    return sql`${db().select({ sum }).from(seen).where(eq(seen.advertId, adverts.id))}`.mapWith(
      Number,
    );
  };
  return { viewCount: total('views'), clickCount: total('clicks') };
}
