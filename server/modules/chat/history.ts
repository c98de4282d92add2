import { and, desc, eq, gt, isNotNull, isNull, lt, ne, sql, type SQL } from 'drizzle-orm';
import type { ChatMessage, History, HistoryRequest } from '@contract/chat';
import { accounts, guestName, publicName } from '@server/modules/accounts';
import { files, publicImageUrl } from '@server/modules/files';
import { products } from '@server/modules/products';
import { privateImageUrl } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { excerptOf } from '@server/runtime/excerpt';
import { readLastSequence } from './conversations';
import type { Seat } from './kinds';
import { chatMessages as messages, conversations } from './tables';

function selectMessages(where: SQL | undefined) {
  const { id, title, coverId, priceFen } = products;
  return db()
    .select({
      message: messages,
      account: { name: accounts.name, avatarId: accounts.avatarId, sex: accounts.sex },
      visibility: files.visibility,
      product: { id, title, coverId, priceFen },
    })
    .from(messages)
    .leftJoin(accounts, eq(accounts.id, messages.senderId))
    .leftJoin(files, eq(files.id, messages.imageId))
    .leftJoin(products, and(eq(products.id, messages.productId), ne(products.state, 'draft')))
    .where(where)
    .$dynamic();
}

export const nameOfMember = (memberId: string, accountName: string | null | undefined): string =>
  accountName ?? guestName({ userId: null, guestId: memberId });

async function present(rows: Awaited<ReturnType<typeof selectMessages>>): Promise<ChatMessage[]> {
  const presented = [];
  for (const { message, account, visibility, product } of rows) {
    const { senderId: id, imageId, productId } = message;
    const addressOf = visibility === 'public' ? publicImageUrl : privateImageUrl;
    const name = publicName(nameOfMember(id, account?.name));
    presented.push({
      id: message.id,
      sequence: message.sequence,
      requestKey: message.requestKey,
      sender: { id, name, avatarId: account?.avatarId ?? null, sex: account?.sex ?? null },
      isFromStaff: message.isFromStaff,
      isRemoved: message.isRemoved,
      text: productId && !product ? '[商品已删除]' : message.text,
      imageUrl: imageId && (await addressOf(imageId)),
      product,
      sentAt: message.createdAt.toISOString(),
    });
  }
  return presented;
}

export async function presentMessage(id: string): Promise<ChatMessage> {
  return onlyRow(await present(await selectMessages(eq(messages.id, id))));
}

export async function readHistory(
  conversationId: string,
  { after, before, PageSize }: HistoryRequest,
): Promise<History> {
  const { sequence } = messages;
  const lastSequence = await readLastSequence(conversationId);
  const run = selectMessages(
    and(
      eq(messages.conversationId, conversationId),
      isNotNull(sequence),
      after === undefined ? undefined : gt(sequence, after),
      before === undefined ? undefined : lt(sequence, before),
    ),
  ).limit(PageSize);
  const rows =
    after === undefined
      ? (await run.orderBy(desc(sequence))).toReversed()
      : await run.orderBy(sequence);
  return { items: await present(rows), lastSequence };
}

export async function listWaiting({ conversationId, myId }: Seat): Promise<ChatMessage[]> {
  const areWaiting = and(
    eq(messages.conversationId, conversationId),
    eq(messages.senderId, myId),
    isNull(messages.sequence),
  );
  return present(await selectMessages(areWaiting).orderBy(messages.createdAt));
}

/** For a list: joins a conversation to its last message. */
export const isLastMessage = (): SQL | undefined =>
  and(
    eq(messages.conversationId, conversations.id),
    eq(messages.sequence, conversations.lastSequence),
  );

/** Selects a line that stands for the joined message. */
export const previewColumn = (): SQL<string> =>
  sql`case
    when ${messages.isRemoved} then '[消息已撤下]'
    when ${messages.imageId} is not null then '[图片]'
    when ${messages.productId} is not null then '[商品]'
    else ${messages.text} end`.mapWith(excerptOf);
