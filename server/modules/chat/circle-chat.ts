import { readCircle } from '@server/modules/circles';
import { pushToRoom, type Room } from '@server/modules/hub';
import { muteObjection } from '@server/modules/moderation';
import { forbidden } from '@server/runtime/errors';
import type { Caller } from '@server/runtime/tokens';
import { assertCommunityOn, assertLoggedIn, type ChatRules } from './kinds';

/** Gives the circle's name. */
async function admitMember(caller: Caller, circleId: string): Promise<string> {
  assertLoggedIn(caller);
  const { name, isJoined } = await readCircle(caller.userId, circleId);
  if (!isJoined) throw forbidden('加入圈子后才能进入聊天室', { reason: 'not-a-member' });
  return name;
}

export const circleRoom: Room = {
  kind: 'circle',
  admit: async (caller, id) => void (await admitMember(caller, id)),
};

export const circleChat: ChatRules = {
  isModerated: true,
  async admit({ caller, platform, id }) {
    await assertCommunityOn(platform);
    return admitMember(caller, id);
  },
  objection: ({ myId }) => muteObjection(myId),
  broadcast: (push) => pushToRoom(circleRoom, push.conversationId, 'ChatMessage', push),
};
