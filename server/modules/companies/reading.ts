import { and, eq, type SQL } from 'drizzle-orm';
import type { Company, OwnCompany, RecruiterPermission } from '@contract/companies';
import { readLabels } from '@server/modules/dictionaries';
import { privateImageUrl } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { companies, type StoredCompany } from './tables';

export const isApproved = (): SQL => eq(companies.state, 'approved');

/** Gives a way to show companies, having read what they all need once. */
export async function companyPresenter(): Promise<(company: StoredCompany) => Company> {
  const sizeNameOf = await readLabels('CompanySize');
  return (company) => ({ ...company, sizeName: sizeNameOf(company.size) });
}

export async function presentToInsiders(rows: StoredCompany[]): Promise<OwnCompany[]> {
  const present = await companyPresenter();
  const presented = [];
  for (const row of rows) {
    const licenceUrl = await privateImageUrl(row.licenceId);
    presented.push({ ...row, ...present(row), licenceUrl, createdAt: row.createdAt.toISOString() });
  }
  return presented;
}

export async function readApprovedCompany(id: string): Promise<StoredCompany> {
  return foundRow(
    await db()
      .select()
      .from(companies)
      .where(and(eq(companies.id, id), isApproved())),
    '企业不存在',
  );
}

export async function findOwnCompany(userId: string): Promise<StoredCompany | undefined> {
  return (await db().select().from(companies).where(eq(companies.userId, userId)))[0];
}

export function permissionsIn(company: StoredCompany | undefined): RecruiterPermission[] {
  if (!company) return ['company.create'];
  if (company.state !== 'approved') return ['company.edit'];
  return ['company.edit', 'job.manage', 'resume.view', 'fair.join'];
}

/** The caller's company, if it may do this. */
export async function recruitAs(
  userId: string,
  permission: RecruiterPermission,
): Promise<StoredCompany> {
  const company = await findOwnCompany(userId);
  if (!company) throw forbidden('请先登记企业', { reason: 'no-company' });
  if (permissionsIn(company).includes(permission)) return company;
  throw forbidden('企业通过学校审核后才能使用', { reason: 'company-unreviewed' });
}
