import { and, gte, inArray, min } from 'drizzle-orm';
import { OBJECT_TYPES } from '@contract/links';
import { grantEntitlement, ownedProductIds } from '@server/modules/entitlements';
import { managesOfferings } from '@server/modules/offerings';
import type { ObjectionTo } from '@server/modules/orders';
import type { ProductKind } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { schoolDay } from '@server/runtime/time';
import { isOpen } from './places';
import { measureCamps } from './progress';
import { countDays } from './schedule';
import { campTerms } from './tables';

export const NO_OPEN_TERM = '暂时没有可以报名的一期';

function describeStart(startDay: string | null | undefined): string {
  if (!startDay) return '报名已截止';
  const [, month, day] = startDay.split('-').map(Number);
  return startDay <= schoolDay() ? '已开营，仍可报名' : `${month}月${day}日开营`;
}

export const campKind: ProductKind = {
  objectType: OBJECT_TYPES.camp,
  deliver: grantEntitlement,
  managedBy: managesOfferings,
  async present(ids, viewerId) {
    const dayCountOf = await countDays(ids);
    const owned = await ownedProductIds(viewerId, ids);
    const starts = await db()
      .select({ campId: campTerms.campId, day: min(campTerms.startDay) })
      .from(campTerms)
      .where(and(inArray(campTerms.campId, ids), gte(campTerms.joinUntil, schoolDay())))
      .groupBy(campTerms.campId);
    return (id) => ({
      extent: `${dayCountOf(id)} 天训练营`,
      byline: owned.has(id) ? '' : describeStart(starts.find(({ campId }) => campId === id)?.day),
      isOwned: owned.has(id),
    });
  },
};

export async function readCampProgress(
  userId: string,
  ids: string[],
): Promise<Map<string, number>> {
  const percents = new Map<string, number>();
  const measured = await measureCamps(userId, ids);
  for (const id of ids) {
    const { doneCount = 0, taskCount = 0 } = measured.get(id) ?? {};
    percents.set(id, taskCount === 0 ? 0 : Math.floor((100 * doneCount) / taskCount));
  }
  return percents;
}

export async function loadObjections(ids: string[]): Promise<ObjectionTo> {
  const terms = await db().select().from(campTerms).where(inArray(campTerms.campId, ids));
  const openIds = new Set(terms.filter(isOpen).map(({ campId }) => campId));
  return ({ id, title }) => (openIds.has(id) ? undefined : `“${title}”${NO_OPEN_TERM}`);
}
