import { and, desc, eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Dialogue, WorkOrderRow } from '@contract/work-orders';
import { accounts } from '@server/modules/accounts';
import { privatePhotos } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { asInstant, foundRow, selectPage } from '@server/runtime/database/queries';
import { workOrderMessages as messages, workOrders } from './tables';

export function selectWorkOrders(where: SQL | undefined) {
  return db()
    .select({
      ...getTableColumns(workOrders),
      createdAt: asInstant(workOrders.createdAt),
      updatedAt: asInstant(workOrders.updatedAt),
      name: accounts.name,
      phone: accounts.phone,
    })
    .from(workOrders)
    .innerJoin(accounts, eq(accounts.id, workOrders.userId))
    .where(where)
    .orderBy(desc(workOrders.updatedAt), desc(workOrders.id))
    .$dynamic();
}

/** `ownerId` is left out for staff. */
export const isWorkOrder = (id: string, ownerId?: string): SQL | undefined =>
  and(eq(workOrders.id, id), ownerId ? eq(workOrders.userId, ownerId) : undefined);

export async function readWorkOrder(id: string, ownerId?: string): Promise<WorkOrderRow> {
  return foundRow(await selectWorkOrders(isWorkOrder(id, ownerId)), '反馈不存在');
}

export async function listDialogue(
  { id }: { id: string },
  page: PageRequest,
): Promise<Page<Dialogue>> {
  const inOrder = db()
    .select()
    .from(messages)
    .where(eq(messages.workOrderId, id))
    .orderBy(messages.createdAt, messages.id);
  const { items: rows, total } = await selectPage(inOrder.$dynamic(), page);
  const items = [];
  for (const { staffId, photoIds, createdAt, ...message } of rows) {
    const photos = await privatePhotos(photoIds);
    items.push({
      ...message,
      photos,
      isFromStaff: staffId !== null,
      createdAt: createdAt.toISOString(),
    });
  }
  return { items, total };
}
