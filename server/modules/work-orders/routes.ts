import { and, eq, or } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import type { AuditNote } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { addMessage, answer, close, markRead, rate, submitFeedback } from './dialogue';
import { listDialogue, readWorkOrder, selectWorkOrders } from './reading';
import { workOrders } from './tables';

export const routes = [
  route('POST /api/consumer-uc/User/SubmitFeedback', ({ caller, body }) =>
    submitFeedback(caller.userId, body),
  ),

  route('GET /api/consumer-uc/WorkOrderManage/GetWorkOrderList', ({ caller, query }) =>
    selectPage(selectWorkOrders(eq(workOrders.userId, caller.userId)), query),
  ),

  route('GET /api/consumer-uc/WorkOrderManage/GetWorkOrder', ({ caller, query }) =>
    readWorkOrder(query.id, caller.userId),
  ),

  route(
    'GET /api/consumer-uc/WorkOrderManage/GetWorkOrderDialogueList',
    async ({ caller, query }) => listDialogue(await readWorkOrder(query.id, caller.userId), query),
  ),

  route('POST /api/consumer-uc/WorkOrderManage/CreateWorkOrderDialogue', ({ caller, body }) =>
    addMessage(caller.userId, body.id, body),
  ),

  route('GET /api/consumer-uc/WorkOrderManage/GetReadFlag', async ({ caller }) => {
    const isUnread = and(eq(workOrders.userId, caller.userId), eq(workOrders.isUnread, true));
    return { unreadCount: await db().$count(workOrders, isUnread) };
  }),

  route('PUT /api/consumer-uc/WorkOrderManage/SetRead', ({ caller, query }) =>
    markRead(caller.userId, query.id),
  ),

  route('PUT /api/consumer-uc/WorkOrderManage/CloseWorkOrder', ({ caller, query }) =>
    close(query.id, caller.userId),
  ),

  route('PUT /api/consumer-uc/WorkOrderManage/CustomerReviews', ({ caller, query }) =>
    rate(caller.userId, query.id, query.reviews),
  ),
];

async function noteOn(id: string): Promise<AuditNote> {
  const { userId, name, categoryName } = await readWorkOrder(id);
  return { target: `${name}的反馈（${categoryName}）`, people: [{ id: userId, name }] };
}

export const staffRoutes = [
  route('GET /api/admin/work-orders', async ({ caller, query: { state, keyword, ...page } }) => {
    const mentions =
      keyword && or(containsText(workOrders.text, keyword), containsText(accounts.name, keyword));
    const matches = selectWorkOrders(
      and(state && eq(workOrders.state, state), mentions || undefined),
    );
    const ordered =
      state === 'waiting' ? matches.orderBy(workOrders.updatedAt, workOrders.id) : matches;
    const { items, total } = await selectPage(ordered, page);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),

  route('GET /api/admin/work-orders/{id}/messages', async ({ params, query }) =>
    listDialogue(await readWorkOrder(params.id), query),
  ),

  route('POST /api/admin/work-orders/{id}/messages', async ({ caller, params, body, audit }) => {
    await answer(caller.userId, params.id, body);
    audit(await noteOn(params.id));
  }),

  route('POST /api/admin/work-orders/{id}/close', async ({ params, audit }) => {
    await close(params.id);
    audit(await noteOn(params.id));
  }),
];
