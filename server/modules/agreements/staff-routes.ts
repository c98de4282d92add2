import { agreementTypeSchema } from '@contract/agreements';
import type { AgreementState } from '@contract/agreements-staff';
import { route } from '@server/runtime/http/route';
import { dropDraft, publishDraft, readWorkingCopy, saveDraft } from './drafts';
import { listVersions } from './history';
import { currentAgreement } from './versions';

export const staffRoutes = [
  route('GET /api/admin/agreements', async () => {
    const states: AgreementState[] = [];
    for (const type of agreementTypeSchema.options) states.push(await readWorkingCopy(type));
    return states;
  }),

  route('GET /api/admin/agreements/{type}', ({ params }) => readWorkingCopy(params.type)),

  route('PUT /api/admin/agreements/{type}/draft', async ({ params, body, audit }) => {
    await saveDraft(params.type, body);
    audit({ target: body.title });
  }),

  route('DELETE /api/admin/agreements/{type}/draft', async ({ params, query, audit }) => {
    await dropDraft(params.type, query.version);
    audit({ target: (await currentAgreement(params.type)).title });
  }),

  route('POST /api/admin/agreements/{type}/versions', async ({ params, body, audit }) => {
    const { title, version, changeNote } = await publishDraft(params.type, body);
    audit({
      target: `${title}（第 ${version} 版）`,
      changes: [{ field: '修改说明', before: '', after: changeNote }],
    });
  }),

  route('GET /api/admin/agreements/{type}/versions', ({ params, query }) =>
    listVersions(params.type, query),
  ),
];
