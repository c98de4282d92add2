import { NIL } from 'uuid';
import type { ChatAddress, ChatKind, ChatPush } from '@contract/chat';
import type { Platform } from '@contract/switches';
import { isFeatureOn } from '@server/modules/schools';
import { idFor } from '@server/runtime/database/columns';
import { idForPair } from '@server/runtime/database/record-ids';
import { forbidden, unauthorized } from '@server/runtime/errors';
import { callerId, type Caller } from '@server/runtime/tokens';
import type { Conversation } from './tables';

export interface Visit extends ChatAddress {
  caller: Caller;
  platform: Platform;
}

/** A caller's place in a conversation. */
export interface Seat {
  conversationId: string;
  kind: ChatKind;
  myId: string;
  peerId: string;
}

export interface ChatRules {
  /** Whether other learners read it, so that it must pass moderation. */
  isModerated: boolean;
  /** Throws a refusal unless the visitor may read it. Gives its title. */
  admit(visit: Visit, seat: Seat): Promise<string>;
  /** Why they may not write in it now, if they may not. */
  objection(seat: Seat): Promise<string | undefined>;
  /** Runs before a visitor's message is stored, with the conversation locked. */
  prepare?(visit: Visit, conversation: Conversation): Promise<void>;
  /** Sends a new or removed message to whoever is listening. */
  broadcast?(push: ChatPush): void;
}

const kinds = new Map<ChatKind, ChatRules>();

/** Call it at the top level of a file. */
export function defineChatKind(kind: ChatKind, rules: ChatRules): void {
  kinds.set(kind, rules);
}

export function rulesOf(kind: ChatKind): ChatRules {
  const rules = kinds.get(kind);
  if (!rules) throw new Error(`No module defines the kind of chat named ${kind}`);
  return rules;
}

export function seatOf(myId: string, { kind, id }: ChatAddress): Seat {
  // A person has one conversation with the school, whichever adviser they ask for.
  const peerId = kind === 'support' ? NIL : id.toLowerCase();
  const ids = {
    private: idForPair('private-chat', myId, peerId),
    circle: peerId,
    support: idFor('support-chat', myId),
  };
  return { conversationId: ids[kind], kind, myId, peerId };
}

export async function takeSeat(visit: Visit): Promise<Seat & { title: string }> {
  const seat = seatOf(callerId(visit.caller), visit);
  return { ...seat, title: await rulesOf(visit.kind).admit(visit, seat) };
}

export function assertLoggedIn({ userId }: Caller): void {
  if (userId === null) throw unauthorized('请先登录', { reason: 'login-required' });
}

export async function assertCommunityOn(platform: Platform): Promise<void> {
  if (await isFeatureOn('community', platform)) return;
  throw forbidden('学校未开通此功能', { reason: 'feature-off' });
}
