import { desc, eq, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { receivingBody } from '@server/modules/files';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, containsText, selectPage } from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { attach, detach } from './attachments';
import { createResume, editResume } from './basics';
import { exportResume, offerExport } from './exporting';
import { hideFrom, listCompaniesIn } from './privacy';
import { readOwnResume } from './reading';
import { hidings, resumes, viewings } from './tables';

export const routes = [
  route('GET /api/consumer-uc/Talent/GetTalent', async ({ caller }) => ({
    resume: await readOwnResume(caller.userId),
  })),

  route('POST /api/consumer-uc/Talent/CreateTalent', ({ caller, body }) =>
    createResume(caller.userId, body),
  ),

  route('POST /api/consumer-uc/Talent/UpdateTalent', ({ caller, body }) =>
    editResume(caller.userId, body),
  ),

  route('POST /api/consumer-uc/Talent/ExportTalent', ({ caller }) => offerExport(caller)),

  routeInSteps(
    'GET /api/Res/resume/{tenantId}/{userId}/{loginId}/{expires}/{signature}/{name}',
    async ({ params, reply }) => {
      const { fileName, bytes } = await exportResume(params);
      void reply.type('application/pdf').headers({
        'cache-control': 'no-store',
        'content-disposition': `attachment; filename="resume.pdf"; filename*=UTF-8''${encodeURIComponent(fileName)}`,
      });
      return bytes;
    },
  ),

  routeInSteps('POST /api/consumer-uc/Talent/UploadAttachment', ({ caller, query, ...exchange }) =>
    receivingBody(exchange, (body) => attach(caller.userId, query.name, body)),
  ),

  route('DELETE /api/consumer-uc/Talent/DeleteAttachment', ({ caller, query }) =>
    detach(caller.userId, query.id),
  ),

  route('GET /api/consumer-uc/Talent/GetHiddenCompanyList', ({ caller, query }) =>
    listCompaniesIn(hidings, caller.userId, query),
  ),

  route('PUT /api/consumer-uc/Talent/HideFromCompany', ({ caller, body }) =>
    hideFrom(caller.userId, body.id, body.isHidden),
  ),

  route('GET /api/consumer-uc/Talent/GetViewerList', ({ caller, query }) =>
    listCompaniesIn(viewings, caller.userId, query),
  ),

  route('GET /api/admin/resume-referrals', async ({ caller, query: { keyword, ...page } }) => {
    const [referrers, agents] = [alias(accounts, 'referrers'), alias(accounts, 'agents')];
    const names = [accounts.name, referrers.name, agents.name];
    const matches = db()
      .select({
        userId: accounts.id,
        name: accounts.name,
        phone: accounts.phone,
        referrerName: referrers.name,
        agentName: agents.name,
        createdAt: asInstant(resumes.createdAt),
      })
      .from(resumes)
      .innerJoin(accounts, eq(accounts.id, resumes.userId))
      .leftJoin(referrers, eq(referrers.id, resumes.referrerId))
      .leftJoin(agents, eq(agents.id, resumes.agentId))
      .where(keyword ? or(...names.map((name) => containsText(name, keyword))) : undefined)
      .orderBy(desc(resumes.createdAt), resumes.userId);
    const { items, total } = await selectPage(matches.$dynamic(), page);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),
];
