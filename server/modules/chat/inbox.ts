import { and, desc, eq, gt, inArray, ne, or, sql, type SQL } from 'drizzle-orm';
import type { ChatMessage, ConversationRow } from '@contract/chat';
import type { Page, PageRequest } from '@contract/common';
import type { Platform } from '@contract/switches';
import { accounts, publicName } from '@server/modules/accounts';
import { circles, isJoinedBy, isShown } from '@server/modules/circles';
import { isFeatureOn } from '@server/modules/schools';
import { db } from '@server/runtime/context';
import { anyRow, asInstant, foundRow, onlyRow, selectPage } from '@server/runtime/database/queries';
import { isLastMessage, presentMessage, previewColumn } from './history';
import { findPass } from './private-chat';
import { chatMembers as members, chatMessages as messages, conversations } from './tables';

const unreadCount = (): SQL => sql`${conversations.lastSequence} - ${members.readSequence}`;

async function isListedFor(userId: string, platform: Platform): Promise<SQL | undefined> {
  const hasCommunity = await isFeatureOn('community', platform);
  return and(
    eq(members.memberId, userId),
    gt(conversations.lastSequence, 0),
    hasCommunity
      ? undefined
      : inArray(
          conversations.kind,
          (await findPass(platform)) ? ['support', 'private'] : ['support'],
        ),
  );
}

export async function listConversations(
  userId: string,
  platform: Platform,
  page: PageRequest,
): Promise<Page<ConversationRow>> {
  const isStillIn = or(ne(conversations.kind, 'circle'), and(isShown(circles), isJoinedBy(userId)));
  const matches = db()
    .select({
      id: conversations.id,
      address: { kind: conversations.kind, id: members.peerId },
      title: sql`coalesce(${circles.name}, ${accounts.name}, '在线客服')`.mapWith(publicName),
      avatarId: sql<string | null>`coalesce(${circles.iconId}, ${accounts.avatarId})`,
      preview: previewColumn(),
      lastMessageAt: asInstant(conversations.lastMessageAt),
      unreadCount: unreadCount().mapWith(Number),
    })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversationId))
    .innerJoin(messages, isLastMessage())
    .leftJoin(circles, eq(circles.id, conversations.circleId))
    .leftJoin(accounts, eq(accounts.id, members.peerId))
    .where(and(await isListedFor(userId, platform), isStillIn))
    .orderBy(desc(conversations.lastMessageAt), conversations.id);
  return selectPage(matches.$dynamic(), page);
}

/** A circle's chatter would keep the badge lit for good, so it is left out. */
export async function countUnread(userId: string, platform: Platform): Promise<number> {
  const rows = await db()
    .select({ count: sql`coalesce(sum(${unreadCount()}), 0)`.mapWith(Number) })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversationId))
    .where(and(await isListedFor(userId, platform), ne(conversations.kind, 'circle')));
  return onlyRow(rows).count;
}

/** A learner's message in a conversation that this person has been in, such as one to report. */
export async function readHeardMessage(
  userId: string,
  id: string,
): Promise<ChatMessage & { imageId: string | null }> {
  const isMember = and(
    eq(members.conversationId, messages.conversationId),
    eq(members.memberId, userId),
  );
  const isHeard = and(
    gt(messages.sequence, 0),
    eq(messages.isFromStaff, false),
    anyRow(members, isMember),
  );
  const rows = await db()
    .select()
    .from(messages)
    .where(and(eq(messages.id, id), isHeard));
  return { imageId: foundRow(rows, '消息不存在').imageId, ...(await presentMessage(id)) };
}
