import { and, eq, ne } from 'drizzle-orm';
import type { CompanyForm } from '@contract/companies';
import { assertOption } from '@server/modules/dictionaries';
import { notify } from '@server/modules/notices';
import { assertOccupations } from '@server/modules/occupations';
import { assertOwnImages } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { lockName, onlyRow } from '@server/runtime/database/queries';
import { conflict, notFound } from '@server/runtime/errors';
import { findOwnCompany, isApproved } from './reading';
import { companies, type StoredCompany } from './tables';
import { awaitingAgain, decide, isChanged, type Decision } from './vetting';

async function assertSavable(
  userId: string,
  form: CompanyForm,
  earlier?: StoredCompany,
): Promise<void> {
  await assertOccupations('industry', 'industry', [form.industry], [earlier?.industry]);
  await assertOption('CompanySize', form.size);
  await assertOwnImages(userId, [form.licenceId], { field: 'licenceId', visibility: 'private' });
  if (form.logoId)
    await assertOwnImages(userId, [form.logoId], { field: 'logoId', visibility: 'public' });
}

export async function registerCompany(userId: string, form: CompanyForm): Promise<StoredCompany> {
  await assertSavable(userId, form);
  const [company] = await db()
    .insert(companies)
    .values({ userId, ...form })
    .onConflictDoNothing()
    .returning();
  if (!company) throw conflict('你已经登记过企业了');
  return company;
}

export async function editCompany(userId: string, id: string, form: CompanyForm): Promise<void> {
  const company = await findOwnCompany(userId);
  if (company?.id !== id) throw notFound('企业不存在');
  await assertSavable(userId, form, company);
  if (company.state !== 'rejected' && !isChanged(form, company)) return;
  await db()
    .update(companies)
    .set({ ...form, ...awaitingAgain(companies) })
    .where(eq(companies.id, id));
}

/** A credit code is public, so it is held only from approval: nobody can squat on another's. */
export async function vetCompany(id: string, decision: Decision): Promise<StoredCompany> {
  await lockName('company-vetting');
  await decide(companies, id, decision);
  const company = onlyRow(await db().select().from(companies).where(eq(companies.id, id)));
  const isTwin = and(
    isApproved(),
    eq(companies.creditCode, company.creditCode),
    ne(companies.id, id),
  );
  if (!decision.reason && (await db().$count(companies, isTwin))) {
    throw conflict('另一个账号已用这个统一社会信用代码通过审核，请先停用它');
  }
  const words = decision.reason
    ? { title: '企业未通过审核', content: `原因：${decision.reason}` }
    : { title: '企业已通过审核', content: '现在可以发布职位了。' };
  await notify(company.userId, '213-3', {}, words);
  return company;
}
