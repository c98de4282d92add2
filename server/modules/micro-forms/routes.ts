import { desc, eq } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { listCampaigns, readCampaign } from '@server/modules/campaigns';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { formEditing, showForm, submitForm } from './forms';
import { forms, submissions, type Answer } from './tables';

export const routes = [
  route('GET /api/consumer-oc/Form/GetForm', async ({ query }) =>
    showForm(await readCampaign(forms, query.id)),
  ),

  route('POST /api/consumer-oc/Form/SubmitForm', async ({ caller, request, body }) =>
    submitForm(await readCampaign(forms, body.id), { ...body, caller, ip: request.ip }),
  ),

  route('GET /api/admin/forms', ({ query }) =>
    listCampaigns(
      forms,
      query,
      { submissionCount: db().$count(submissions, eq(submissions.formId, forms.id)) },
      (form) => form,
    ),
  ),
  route('POST /api/admin/forms', formEditing.create),
  route('PUT /api/admin/forms/{id}', formEditing.edit),

  route('GET /api/admin/forms/{id}/submissions', async ({ caller, params, query }) => {
    const filled = db()
      .select({
        id: submissions.id,
        name: accounts.name,
        answers: submissions.answers,
        createdAt: asInstant(submissions.createdAt),
      })
      .from(submissions)
      .leftJoin(accounts, eq(accounts.id, submissions.userId))
      .where(eq(submissions.formId, params.id))
      .orderBy(desc(submissions.createdAt), submissions.id);
    const masked = (answer: Answer): Answer =>
      answer.kind === 'phone' ? { ...answer, value: phoneFor(caller, answer.value) ?? '' } : answer;
    const { items, total } = await selectPage(filled.$dynamic(), query);
    return { items: items.map((row) => ({ ...row, answers: row.answers.map(masked) })), total };
  }),
];
