import { z } from 'zod';
import {
  fen,
  id,
  instant,
  MAX_PAGE_SIZE,
  pageOf,
  pageQuery,
  queryInt,
  requestKey,
  text,
} from './common';
import { defineCalls } from './define';
import { personSchema } from './relations';

export const MESSAGE_LENGTH = 500;

const chatKindSchema = z.enum(['private', 'circle', 'support']);
export type ChatKind = z.infer<typeof chatKindSchema>;

const addressSchema = z.object({
  kind: chatKindSchema,
  id: id.describe('A person, a circle, or an adviser. All zeros for the school’s default service.'),
});
/** A conversation, as one of its sides names it. */
export type ChatAddress = z.infer<typeof addressSchema>;

const cardSchema = z.object({ id, title: z.string(), coverId: id.nullable(), priceFen: fen });

export const messageSchema = z.object({
  id,
  sequence: z.int().nullable().describe('From 1 and without gaps. Null while it awaits review.'),
  requestKey: z.string(),
  sender: personSchema,
  isFromStaff: z.boolean(),
  isRemoved: z.boolean(),
  text: z.string(),
  imageUrl: z.string().nullable(),
  product: cardSchema.nullable(),
  sentAt: instant,
});
export type ChatMessage = z.infer<typeof messageSchema>;

/** The hub's `ChatMessage`: a new one, or an old one that has been removed. */
export interface ChatPush {
  conversationId: string;
  message: ChatMessage;
}

const contentFields = {
  requestKey,
  text: text(MESSAGE_LENGTH).default(''),
  imageId: id.optional(),
  productId: id.optional(),
};
const ONE_PART = { path: ['text'], error: '一条消息须是文字、图片或商品中的一种' };
const hasOnePart = (content: MessageContent): boolean =>
  [content.text, content.imageId, content.productId].filter(Boolean).length === 1;

const unrefinedContentSchema = z.object(contentFields);
export type MessageContent = z.infer<typeof unrefinedContentSchema>;
export const messageContentSchema = unrefinedContentSchema.refine(hasOnePart, ONE_PART);

export const historyQuery = z.object({
  after: queryInt.min(0).optional().describe('Gives the first that follow this sequence number.'),
  before: queryInt.min(1).optional().describe('Gives the last before it. Neither: the latest.'),
  PageSize: queryInt.min(1).max(MAX_PAGE_SIZE).default(30),
});
export type HistoryRequest = z.infer<typeof historyQuery>;

export const historySchema = z.object({
  items: z.array(messageSchema).describe('The oldest first.'),
  lastSequence: z.int(),
});
export type History = z.infer<typeof historySchema>;

const sessionSchema = z.object({
  conversationId: id,
  myId: id,
  title: z.string(),
  objection: z.string().nullable().describe('Why I cannot write here now.'),
  blockedIds: z.array(id).describe('Whose messages I do not want to see.'),
  waiting: z.array(messageSchema).describe('Mine that await review.'),
});
export type ChatSession = z.infer<typeof sessionSchema>;

const conversationSchema = z.object({
  id,
  address: addressSchema,
  title: z.string(),
  avatarId: id.nullable(),
  preview: z.string(),
  lastMessageAt: instant,
  unreadCount: z.int(),
});
export type ConversationRow = z.infer<typeof conversationSchema>;

/** Guests may use customer service. The other kinds need a login, and the community switched on. */
export const chatCalls = defineCalls({
  'GET /api/consumer-msc/PersonalLetter/GetSession': {
    summary: 'What a conversation is, whether or not anything has been said in it',
    access: 'guest',
    query: addressSchema,
    response: sessionSchema,
  },
  'GET /api/consumer-msc/PersonalLetter/GetMessageList': {
    summary: 'A run of a conversation’s messages',
    access: 'guest',
    query: addressSchema.extend(historyQuery.shape),
    response: historySchema,
  },
  'GET /api/consumer-msc/PersonalLetter/GetProductCard': {
    summary: 'A product on sale, as a message would show it',
    access: 'guest',
    query: z.object({ id }),
    response: cardSchema,
  },
  'POST /api/consumer-msc/PersonalLetter/Send': {
    summary: 'Send a message. It is stored before the answer, and a repeat sends no second',
    access: 'guest',
    body: addressSchema.extend(contentFields).refine(hasOnePart, ONE_PART),
    response: messageSchema,
  },
  'POST /api/consumer-msc/PersonalLetter/Read': {
    summary: 'Mark a conversation as read up to a sequence number, on all my devices',
    access: 'guest',
    body: addressSchema.extend({ sequence: z.int32().min(0) }),
  },
  'GET /api/consumer-msc/PersonalLetter/GetSessionList': {
    summary: 'My conversations, the latest first',
    access: 'learner',
    query: z.object(pageQuery),
    response: pageOf(conversationSchema),
  },
  'GET /api/consumer-msc/PersonalLetter/GetUnreadCount': {
    summary: 'How many private and customer-service messages I have not read',
    access: 'learner',
    response: z.object({ count: z.int() }),
  },
  'POST /api/consumer-msc/PersonalLetter/AdoptGuest': {
    summary: 'Move the customer-service conversation that this device had as a guest into mine',
    access: 'learner',
    body: z.object({ guestId: id.describe('The secret that came with the guest’s token.') }),
  },
});
