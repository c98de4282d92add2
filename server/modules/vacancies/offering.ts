import { and, eq } from 'drizzle-orm';
import type { VacancyForm } from '@contract/vacancies';
import {
  awaitingAgain,
  decide,
  isChanged,
  recruitAs,
  type Decision,
} from '@server/modules/companies';
import { assertOption } from '@server/modules/dictionaries';
import { notify } from '@server/modules/notices';
import { assertOccupations } from '@server/modules/occupations';
import { db, now } from '@server/runtime/context';
import { foundRow, lockName, onlyRow } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { selectOffers, VACANCY_GONE } from './reading';
import { vacancies, type StoredVacancy } from './tables';

const MAX_VACANCIES = 50;

async function assertSavable(form: VacancyForm, earlier?: StoredVacancy): Promise<void> {
  await assertOccupations('position', 'position', [form.position], [earlier?.position]);
  if (form.education) await assertOption('Education', form.education);
  if (form.experience) await assertOption('WorkExperience', form.experience);
  if (form.certificateType) await assertOption('CertificateType', form.certificateType);
}

async function readOwnVacancy(userId: string, id: string): Promise<StoredVacancy> {
  const company = await recruitAs(userId, 'job.manage');
  const rows = await selectOffers(and(eq(vacancies.id, id), eq(vacancies.companyId, company.id)));
  return foundRow(rows, VACANCY_GONE).vacancy;
}

export async function createVacancy(userId: string, form: VacancyForm): Promise<StoredVacancy> {
  const { id: companyId } = await recruitAs(userId, 'job.manage');
  await assertSavable(form);
  await lockName(`vacancies:${companyId}`);
  const areKept = and(eq(vacancies.companyId, companyId), eq(vacancies.isDeleted, false));
  if ((await db().$count(vacancies, areKept)) >= MAX_VACANCIES) {
    throw conflict(`最多保留 ${MAX_VACANCIES} 个职位，请先删除不再招聘的`);
  }
  return onlyRow(
    await db()
      .insert(vacancies)
      .values({ companyId, ...form })
      .returning(),
  );
}

export async function editVacancy(
  userId: string,
  { id, ...form }: VacancyForm & { id: string },
): Promise<void> {
  const vacancy = await readOwnVacancy(userId, id);
  await assertSavable(form, vacancy);
  if (vacancy.state !== 'rejected' && !isChanged(form, vacancy)) return;
  await db()
    .update(vacancies)
    .set({ ...form, ...awaitingAgain(vacancies), updatedAt: now() })
    .where(eq(vacancies.id, id));
}

export async function markVacancy(
  userId: string,
  id: string,
  mark: { isUp: boolean } | { isDeleted: true },
): Promise<void> {
  await readOwnVacancy(userId, id);
  await db().update(vacancies).set(mark).where(eq(vacancies.id, id));
}

/** Gives its company's name and its title. */
export async function vetVacancy(id: string, decision: Decision): Promise<string> {
  const { vacancy, company } = foundRow(await selectOffers(eq(vacancies.id, id)), VACANCY_GONE);
  await decide(vacancies, id, decision);
  const words = decision.reason
    ? { title: '职位未通过审核', content: `${vacancy.title}。原因：${decision.reason}` }
    : { title: '职位已通过审核', content: vacancy.title };
  await notify(company.userId, '213-3', {}, words);
  return `${company.name}：${vacancy.title}`;
}
