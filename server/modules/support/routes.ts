import { readHistory } from '@server/modules/chat';
import type { AuditNote } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { answer, assign, closeThread, listThreads, markSeen, readThread } from './desk';
import { readSettings, saveSettings } from './settings';
import { listAgents, serviceName } from './support-chat';

async function noteOn(deskId: string): Promise<AuditNote> {
  const { userId, name } = await readThread(deskId);
  return { target: `${name}的会话`, people: userId ? [{ id: userId, name }] : [] };
}

export const routes = [
  route('GET /api/consumer-msc/CustomerServiceSetting/GetCustomerService', async ({ query }) => ({
    ...(await readSettings()),
    name: await serviceName(query.id),
  })),

  route('GET /api/admin/support/settings', readSettings),

  route('PUT /api/admin/support/settings', async ({ body, audit }) =>
    audit({ target: '在线客服', changes: await saveSettings(body) }),
  ),

  route('GET /api/admin/support/agents', listAgents),

  route('GET /api/admin/support/threads', ({ caller, query }) => listThreads(caller.userId, query)),

  route('GET /api/admin/support/threads/{id}', ({ params }) => readThread(params.id)),

  route('GET /api/admin/support/threads/{id}/messages', async ({ params, query }) =>
    readHistory((await readThread(params.id)).conversationId, query),
  ),

  route('POST /api/admin/support/threads/{id}/messages', ({ caller, params, body }) =>
    answer(caller.userId, params.id, body),
  ),

  route('POST /api/admin/support/threads/{id}/read', ({ params, body }) =>
    markSeen(params.id, body.sequence),
  ),

  route('PUT /api/admin/support/threads/{id}/assignee', async ({ params, body, audit }) => {
    await assign(params.id, body.assigneeId);
    audit(await noteOn(params.id));
  }),

  route('POST /api/admin/support/threads/{id}/close', async ({ params, body, audit }) => {
    await closeThread(params.id, body.sequence);
    audit(await noteOn(params.id));
  }),
];
