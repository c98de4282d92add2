import { REPORTED_KINDS } from '@contract/reports';
import { readAccount } from '@server/modules/accounts';
import { listMutes, mute, unmute } from '@server/modules/moderation';
import type { AuditNote } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { dismiss, listReports, report, uphold } from './reporting';
import type { StoredReport } from './tables';

async function noteOn(userId: string, suffix = ''): Promise<AuditNote> {
  const { id, name } = await readAccount(userId);
  return { target: `${name}${suffix}`, people: [{ id, name }] };
}

const noteOnReport = ({ accusedId, kind }: StoredReport): Promise<AuditNote> =>
  noteOn(accusedId, `（${REPORTED_KINDS[kind]}）`);

export const routes = [
  route('POST /api/consumer-uc/PcCampusApp/CampusDynamicComplaint', ({ caller, body }) =>
    report(caller.userId, body),
  ),

  route('GET /api/admin/reports', ({ query }) => listReports(query)),

  route('POST /api/admin/reports/{id}/uphold', async ({ params, body, audit }) =>
    audit(await noteOnReport(await uphold(params.id, body))),
  ),

  route('POST /api/admin/reports/{id}/dismiss', async ({ params, audit }) =>
    audit(await noteOnReport(await dismiss(params.id))),
  ),

  route('GET /api/admin/mutes', ({ query }) => listMutes(query)),

  route('PUT /api/admin/mutes/{id}', async ({ params, body, audit }) => {
    await mute(params.id, body);
    audit(await noteOn(params.id, `（${body.muteDays} 天）`));
  }),

  route('DELETE /api/admin/mutes/{id}', async ({ params, audit }) => {
    await unmute(params.id);
    audit(await noteOn(params.id));
  }),
];
