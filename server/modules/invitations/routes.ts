import { and, desc, eq, lte } from 'drizzle-orm';
import type { InvitationFields } from '@contract/invitations';
import { accounts, publicNameSql } from '@server/modules/accounts';
import {
  defineEditing,
  findCampaigns,
  listCampaigns,
  mayRewardSharing,
  readCampaign,
  showSchedule,
  storeSchedule,
} from '@server/modules/campaigns';
import { definePosterSubject } from '@server/modules/poster-templates';
import { assertReward, describeReward } from '@server/modules/prizes';
import { readTenantInfo } from '@server/modules/schools';
import { db, now } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { assertAwardedTiersKept } from './awarded-tiers';
import { isInvitedBy, receiveReward, showInvitation } from './inviting';
import { invitations, invitees } from './tables';

definePosterSubject('invitation', async (id) => {
  await readCampaign(invitations, id);
  return { title: `邀请你加入${(await readTenantInfo()).name}`, path: '/pages/index/index' };
});

export const invitationEditing = defineEditing(invitations, {
  async columnsOf(fields: InvitationFields) {
    for (const [index, { reward }] of fields.tiers.entries()) {
      await assertReward(`tiers.${index}.reward`, reward);
    }
    return { ...fields, ...storeSchedule(fields) };
  },
  afterChanging: assertAwardedTiersKept,
  audited: ({ tiers }) => ({
    奖励: tiers.map(({ count, reward }) => `${count} 人：${describeReward(reward)}`).join('，'),
  }),
});

export const routes = [
  route('GET /api/consumer-oc/Invitation/GetInvitation', async (call) => {
    const { id } = call.query;
    const isWanted = id ? eq(invitations.id, id) : lte(invitations.startsAt, now());
    const begun = await findCampaigns(invitations, and(eq(invitations.isOn, true), isWanted));
    // The one that newcomers count for, if any is running.
    const campaign = begun.find(({ endsAt }) => endsAt > now()) ?? begun[0];
    const isOffered = campaign && mayRewardSharing(campaign, call);
    return isOffered ? showInvitation(campaign, call.caller.userId) : null;
  }),

  route('GET /api/consumer-oc/Invitation/GetInviteePageList', ({ caller, query }) => {
    const invited = db()
      .select({ id: invitees.id, name: publicNameSql(), createdAt: asInstant(invitees.createdAt) })
      .from(invitees)
      .innerJoin(accounts, eq(accounts.id, invitees.userId))
      .where(isInvitedBy(caller.userId, query.id))
      .orderBy(desc(invitees.createdAt), invitees.id);
    return selectPage(invited.$dynamic(), query);
  }),

  route('POST /api/consumer-oc/Invitation/ReceiveReward', async ({ caller, body }) => ({
    prizeId: await receiveReward(
      await readCampaign(invitations, body.id),
      caller.userId,
      body.count,
    ),
  })),

  route('GET /api/admin/invitations', ({ query }) =>
    listCampaigns(
      invitations,
      query,
      { invitedCount: db().$count(invitees, eq(invitees.invitationId, invitations.id)) },
      showSchedule,
    ),
  ),
  route('POST /api/admin/invitations', invitationEditing.create),
  route('PUT /api/admin/invitations/{id}', invitationEditing.edit),
];
