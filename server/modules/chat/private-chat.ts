import { and, eq } from 'drizzle-orm';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { publicName, readAccount } from '@server/modules/accounts';
import { muteObjection } from '@server/modules/moderation';
import { blockObjection, isFollowing } from '@server/modules/relations';
import { isFeatureOn } from '@server/modules/schools';
import { db } from '@server/runtime/context';
import { badRequest } from '@server/runtime/errors';
import { addMember } from './conversations';
import { assertCommunityOn, assertLoggedIn, type ChatRules, type Seat } from './kinds';
import { chatMessages as messages } from './tables';

const STRANGERS_ALLOWANCE = 3;

interface Pass {
  feature: FeatureSwitch;
  admits(userIds: string[]): Promise<boolean>;
}

let registered: Pass | undefined;

/** Lets some pairs write to each other where this feature is on, though the community is off. */
export function allowWithoutCommunity(feature: FeatureSwitch, admits: Pass['admits']): void {
  registered = { feature, admits };
}

export async function findPass(platform: Platform): Promise<Pass | undefined> {
  return registered && (await isFeatureOn(registered.feature, platform)) ? registered : undefined;
}

async function strangerObjection({
  conversationId,
  myId,
  peerId,
}: Seat): Promise<string | undefined> {
  const countFrom = (senderId: string): Promise<number> =>
    db().$count(
      messages,
      and(eq(messages.conversationId, conversationId), eq(messages.senderId, senderId)),
    );
  const isWelcome = (await isFollowing(peerId, myId)) || (await countFrom(peerId)) > 0;
  if (isWelcome || (await countFrom(myId)) < STRANGERS_ALLOWANCE) return undefined;
  return `对方回复或关注你之前，最多发送 ${STRANGERS_ALLOWANCE} 条消息`;
}

export const privateChat: ChatRules = {
  isModerated: true,
  async admit({ caller, platform }, { myId, peerId }) {
    assertLoggedIn(caller);
    const pass = await findPass(platform);
    if (!(await pass?.admits([myId, peerId]))) await assertCommunityOn(platform);
    if (peerId === myId) throw badRequest('不能给自己发消息');
    return publicName((await readAccount(peerId)).name);
  },
  async objection(seat) {
    const { myId, peerId } = seat;
    if ((await readAccount(peerId)).closedAt) return '对方的账号已注销';
    return (
      (await muteObjection(myId)) ??
      (await blockObjection(myId, peerId)) ??
      (await strangerObjection(seat))
    );
  },
  async prepare({ caller, id }, conversation) {
    if (caller.userId) await addMember(conversation, id, caller.userId);
  },
};
