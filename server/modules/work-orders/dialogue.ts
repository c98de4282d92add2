import type { DialogueDraft, Feedback } from '@contract/work-orders';
import { readOptions } from '@server/modules/dictionaries';
import { notify, readNoticesAbout } from '@server/modules/notices';
import { assertOwnImages } from '@server/modules/profile';
import { db, now } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { excerptOf } from '@server/runtime/excerpt';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { isWorkOrder } from './reading';
import { workOrderMessages as messages, workOrders, type StoredWorkOrder } from './tables';

const WRITING: RateLimit = {
  name: 'work-order-messages',
  max: 50,
  windowMs: DAY_MS,
  message: '24 小时内最多提交 50 条反馈和留言，请稍后再试',
};

async function lockWorkOrder(id: string, ownerId?: string): Promise<StoredWorkOrder> {
  const rows = await db().select().from(workOrders).where(isWorkOrder(id, ownerId)).for('update');
  return foundRow(rows, '反馈不存在');
}

async function change(id: string, changes: Partial<StoredWorkOrder>): Promise<void> {
  await db().update(workOrders).set(changes).where(isWorkOrder(id));
}

async function write(
  { id, userId, state }: StoredWorkOrder,
  { text, photoIds }: DialogueDraft,
  staffId?: string,
): Promise<void> {
  if (state === 'closed') throw conflict('这条反馈已关闭，不能再留言');
  await assertOwnImages(staffId ?? userId, photoIds);
  if (!staffId) await spend(WRITING, userId);
  await db().insert(messages).values({ workOrderId: id, staffId, text, photoIds });
  const turn = staffId
    ? ({ state: 'answered', isUnread: true } as const)
    : ({ state: 'waiting' } as const);
  await change(id, { ...turn, updatedAt: now() });
}

export async function submitFeedback(
  userId: string,
  { category, contact, ...draft }: Feedback,
): Promise<{ id: string }> {
  const option = (await readOptions('FeedbackCategory')).find(({ value }) => value === category);
  if (!option) throw invalidField('category', '请选择问题类型');
  const row = { userId, categoryName: option.label, text: draft.text, contact };
  const workOrder = onlyRow(await db().insert(workOrders).values(row).returning());
  await write(workOrder, draft);
  return workOrder;
}

export async function addMessage(userId: string, id: string, draft: DialogueDraft): Promise<void> {
  await write(await lockWorkOrder(id, userId), draft);
}

export async function answer(staffId: string, id: string, draft: DialogueDraft): Promise<void> {
  const workOrder = await lockWorkOrder(id);
  await write(workOrder, draft, staffId);
  const words = { title: '你的反馈有了回复', content: excerptOf(draft.text) };
  await notify(workOrder.userId, '3-1', workOrder, words);
}

/** By its owner, or without `ownerId` by staff. */
export async function close(id: string, ownerId?: string): Promise<void> {
  const workOrder = await lockWorkOrder(id, ownerId);
  if (workOrder.state === 'closed') return;
  await change(id, { state: 'closed', isUnread: !ownerId, updatedAt: now() });
  if (ownerId) return;
  const words = { title: '你的反馈已处理完毕', content: '这次服务怎么样？欢迎给我们打个分。' };
  await notify(workOrder.userId, '3-1', workOrder, words);
}

export async function markRead(userId: string, id: string): Promise<void> {
  const workOrder = await lockWorkOrder(id, userId);
  await change(id, { isUnread: false });
  await readNoticesAbout(userId, '3-1', { id: workOrder.id });
}

export async function rate(userId: string, id: string, rating: number): Promise<void> {
  const { state, rating: earlier } = await lockWorkOrder(id, userId);
  if (state !== 'closed') throw conflict('反馈关闭后才能评价');
  if (earlier !== null && earlier !== rating) throw conflict('这条反馈已经评价过了');
  await change(id, { rating });
}
