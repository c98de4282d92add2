import { and, eq, isNull } from 'drizzle-orm';
import type { AfterSale } from '@contract/after-sales';
import { lockOrder, type PlacedOrder, type RefundLine } from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import type { StepPlan } from './approvers';
import { afterSaleItems, afterSales, afterSaleSteps, type StoredRequest } from './tables';

const NOT_FOUND = '售后申请不存在';

export const sumLines = (lines: RefundLine[]): number =>
  lines.reduce((sum, { amountFen }) => sum + amountFen, 0);

export async function readRequest(id: string): Promise<StoredRequest> {
  return foundRow(await db().select().from(afterSales).where(eq(afterSales.id, id)), NOT_FOUND);
}

export async function readOwnRequest(userId: string, id: string): Promise<StoredRequest> {
  const request = await readRequest(id);
  if (request.userId !== userId) throw notFound(NOT_FOUND);
  return request;
}

export interface LockedRequest {
  order: PlacedOrder;
  request: StoredRequest;
}

export async function lockRequest({ id, orderId }: StoredRequest): Promise<LockedRequest> {
  const order = await lockOrder(orderId);
  return { order, request: await readRequest(id) };
}

export function listOpenRequests(orderId: string): Promise<StoredRequest[]> {
  return db()
    .select()
    .from(afterSales)
    .where(and(eq(afterSales.orderId, orderId), isNull(afterSales.endedAt)));
}

export async function readItems(
  requestId: string,
): Promise<Omit<AfterSale['items'][number], 'title'>[]> {
  return db()
    .select()
    .from(afterSaleItems)
    .where(eq(afterSaleItems.requestId, requestId))
    .orderBy(afterSaleItems.itemId);
}

type RequestDetails = Pick<
  typeof afterSales.$inferInsert,
  'origin' | 'reason' | 'description' | 'raisedById' | 'refundNumber'
> & {
  /** Where it is not the lines' sum: a channel may ask for what the school has failed to repay. */
  askedFen?: number;
};

export async function insertRequest(
  order: PlacedOrder,
  { lines, steps, ...details }: RequestDetails & { lines: RefundLine[]; steps: StepPlan[] },
): Promise<StoredRequest> {
  const values = { askedFen: sumLines(lines), ...details, userId: order.userId, orderId: order.id };
  const request = onlyRow(await db().insert(afterSales).values(values).returning());
  const requestId = request.id;

  const itemRows = lines.map((line) => ({ ...line, requestId, askedFen: line.amountFen }));
  if (itemRows.length > 0) await db().insert(afterSaleItems).values(itemRows);
  const stepRows = steps.map(({ name, roleId, staffIds }, position) => ({
    requestId,
    position,
    name,
    roleId,
    staffIds,
  }));
  if (stepRows.length > 0) await db().insert(afterSaleSteps).values(stepRows);
  return request;
}

export async function updateRequest(id: string, changes: Partial<StoredRequest>): Promise<void> {
  await db().update(afterSales).set(changes).where(eq(afterSales.id, id));
}

export function endRequest(
  { id }: StoredRequest,
  state: 'refunded' | 'rejected' | 'withdrawn' | 'closed',
  endNote = '',
): Promise<void> {
  return updateRequest(id, { state, endNote, endedAt: now() });
}
