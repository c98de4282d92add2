import { count, eq, gte, sql } from 'drizzle-orm';
import { prizes } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { prizeIdOf } from './inviting';
import { invitees, type StoredInvitation } from './tables';

async function isAwarded(invitationId: string, tierCount: number): Promise<boolean> {
  const earners = await db()
    .select({ id: invitees.inviterId })
    .from(invitees)
    .where(eq(invitees.invitationId, invitationId))
    .groupBy(invitees.inviterId)
    .having(gte(count(), tierCount));
  const prizeIds = earners.map(({ id }) => prizeIdOf(invitationId, id, tierCount));
  return (await db().$count(prizes, sql`${prizes.id} = any(${sql.param(prizeIds)}::uuid[])`)) > 0;
}

/** A tier is known by its number of people, so under another number it would be paid again. */
export async function assertAwardedTiersKept(
  before: StoredInvitation,
  after: StoredInvitation,
): Promise<void> {
  for (const tier of before.tiers) {
    const isKept = after.tiers.some((kept) => kept.count === tier.count);
    if (!isKept && (await isAwarded(before.id, tier.count))) {
      throw invalidField(
        'tiers',
        `已经有人领取了邀请 ${tier.count} 人的奖励，不能修改这一档的人数或删除它`,
      );
    }
  }
}
