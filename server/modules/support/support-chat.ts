import { publicName } from '@server/modules/accounts';
import { changeConversation, type ChatRules } from '@server/modules/chat';
import { pushToRoom, type Room } from '@server/modules/hub';
import { listHolders, permissionsOf, type Holder } from '@server/modules/staff';
import { forbidden } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { callerId } from '@server/runtime/tokens';
import { readSettings } from './settings';

const MESSAGES: RateLimit = {
  name: 'support-messages',
  max: 30,
  windowMs: MINUTE_MS,
  message: '每分钟最多发送 30 条消息，请稍后再试',
};

/** Anyone can become a new guest, so they are counted together. */
const GUEST_MESSAGES: RateLimit = {
  name: 'support-guest-messages',
  max: 2000,
  windowMs: HOUR_MS,
  message: '访客留言已达每小时 2000 条的上限，请登录后再发送',
};

export const deskRoom: Room = {
  kind: 'desk',
  async admit({ userId }) {
    const permissions = userId ? await permissionsOf(userId) : null;
    if (!permissions?.has('support.serve')) throw forbidden('只有客服可以进入工作台');
  },
};

/** Every open desk then fetches what it shows. */
export const refreshDesks = (): void => pushToRoom(deskRoom, 'all', 'DeskChanged', {});

export const listAgents = (): Promise<Holder[]> => listHolders('support.serve');

export async function findAgent(id: string | undefined): Promise<Holder | undefined> {
  return (await listAgents()).find((agent) => agent.id === id?.toLowerCase());
}

export async function serviceName(agentId: string | undefined): Promise<string> {
  return publicName((await findAgent(agentId))?.name ?? (await readSettings()).name);
}

/** Only the school reads it, so a complaint is never held back by moderation or by a mute. */
export const supportChat: ChatRules = {
  isModerated: false,
  admit: ({ id }) => serviceName(id),
  objection: () => Promise.resolve(undefined),
  async prepare({ caller, id: wantedId }, { id, assigneeId }) {
    await spend(MESSAGES, callerId(caller));
    if (caller.userId === null) await spend(GUEST_MESSAGES, 'all');
    // Whoever had it may have left the desk since.
    const agent = (await findAgent(assigneeId ?? undefined)) ?? (await findAgent(wantedId));
    await changeConversation(id, { isOpen: true, assigneeId: agent?.id ?? null });
  },
  broadcast: refreshDesks,
};
