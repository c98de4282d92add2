import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Invitation } from '@contract/invitations';
import { readAccount } from '@server/modules/accounts';
import { personReferred } from '@server/modules/attribution';
import { findCampaigns, isRunning, showSchedule } from '@server/modules/campaigns';
import { awardPrize, oncePerPhone, prizes } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { listenTo } from '@server/runtime/jobs/define';
import { fromNow, HOUR_MS } from '@server/runtime/time';
import { invitations, invitees, type StoredInvitation } from './tables';

/** The app reports the sharer straight after signing up. This allows for a bad network. */
const NEW_FOR_MS = HOUR_MS;

export const isInvitedBy = (inviterId: string, invitationId: string): SQL | undefined =>
  and(eq(invitees.inviterId, inviterId), eq(invitees.invitationId, invitationId));

export const prizeIdOf = (invitationId: string, userId: string, count: number): string =>
  idFor('invitation-reward', invitationId, userId, String(count));

export const countNewcomer = listenTo(
  personReferred,
  'invitations.count',
  async ({ userId, sharerId }) => {
    const [campaign] = await findCampaigns(invitations, isRunning(invitations));
    if (!campaign) return;
    const [{ phone, createdAt }, inviter] = [
      await readAccount(userId),
      await readAccount(sharerId),
    ];
    if (!phone || createdAt < fromNow(-NEW_FOR_MS) || createdAt <= inviter.createdAt) return;
    // The account may have changed its number since it was counted.
    await lockName(`invitee:${userId}`);
    if ((await db().$count(invitees, eq(invitees.userId, userId))) > 0) return;
    await db()
      .insert(invitees)
      .values({
        id: oncePerPhone('invitee', phone),
        invitationId: campaign.id,
        inviterId: sharerId,
        userId,
      })
      .onConflictDoNothing();
  },
);

export async function showInvitation(
  campaign: StoredInvitation,
  userId: string,
): Promise<Invitation> {
  const tiers = campaign.tiers
    .toSorted((one, other) => one.count - other.count)
    .map(({ count, reward }) => ({
      count,
      name: reward.name,
      id: prizeIdOf(campaign.id, userId, count),
    }));
  const won = await db()
    .select({ id: prizes.id })
    .from(prizes)
    .where(
      inArray(
        prizes.id,
        tiers.map(({ id }) => id),
      ),
    );
  return {
    ...showSchedule(campaign),
    invitedCount: await db().$count(invitees, isInvitedBy(userId, campaign.id)),
    tiers: tiers.map((tier) => ({
      ...tier,
      prizeId: won.find(({ id }) => id === tier.id)?.id ?? null,
    })),
  };
}

/** What was earned in time may be collected after the end. */
export async function receiveReward(
  campaign: StoredInvitation,
  userId: string,
  count: number,
): Promise<string> {
  const { reward } = foundRow(
    campaign.tiers.filter((tier) => tier.count === count),
    '没有这一档奖励',
  );
  const lacking = count - (await db().$count(invitees, isInvitedBy(userId, campaign.id)));
  if (lacking > 0) throw conflict(`再邀请 ${lacking} 位新同学就可以领取`);
  const id = prizeIdOf(campaign.id, userId, count);
  await awardPrize({ id, userId, reward }, campaign);
  return id;
}
