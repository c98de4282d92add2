import { randomInt } from 'node:crypto';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { FairEntry } from '@contract/job-fairs';
import { findOtherAccountId, readAccount } from '@server/modules/accounts';
import { companies, recruitAs } from '@server/modules/companies';
import { requireResume } from '@server/modules/resumes';
import { isOpen, selectOffers, vacancies } from '@server/modules/vacancies';
import { db, now } from '@server/runtime/context';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { isBroughtTo, readFair } from './reading';
import { fairEntries as entries, fairVacancies } from './tables';

const CODE_DIGITS = 8;

const isEntry = (fairId: string, userId: string): SQL | undefined =>
  and(eq(entries.fairId, fairId), eq(entries.userId, userId));

async function bringJobs(userId: string, fairId: string, jobIds: string[]): Promise<void> {
  const isOwn = eq(vacancies.companyId, (await recruitAs(userId, 'fair.join')).id);
  const offers = await selectOffers(and(isOwn, isOpen(), inArray(vacancies.id, jobIds)));
  if (jobIds.length === 0 || offers.length < jobIds.length) {
    throw invalidField('jobIds', '请选择至少一个正在招聘的本企业职位');
  }
  const ownIds = db().select({ id: vacancies.id }).from(vacancies).where(isOwn);
  await db()
    .delete(fairVacancies)
    .where(and(eq(fairVacancies.fairId, fairId), inArray(fairVacancies.vacancyId, ownIds)));
  await db()
    .insert(fairVacancies)
    .values(jobIds.map((vacancyId) => ({ fairId, vacancyId })));
}

export async function enterFair(
  userId: string,
  { id, role, jobIds, sharerId }: FairEntry,
): Promise<void> {
  await lockName(`fair-entries:${userId}`);
  const { id: fairId, phase, myRole } = await readFair(userId, id);
  if (phase === 'ended') throw conflict('招聘会已经结束');
  if (myRole && myRole !== role) throw conflict('你已经用另一个身份报名了');
  await (role === 'company' ? bringJobs(userId, fairId, jobIds) : requireResume(userId));

  const row = { fairId, userId, role, sharerId: await findOtherAccountId(userId, sharerId) };
  // Another draw, should the code be somebody's already.
  while ((await db().$count(entries, isEntry(fairId, userId))) === 0) {
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    await db()
      .insert(entries)
      .values({ ...row, code })
      .onConflictDoNothing();
  }
}

export async function readEntry(
  userId: string,
  fairId: string,
): Promise<{ code: string; isCheckedIn: boolean; jobIds: string[] }> {
  const { code, checkedInAt } = foundRow(
    await db().select().from(entries).where(isEntry(fairId, userId)),
    '你还没有报名',
  );
  const offers = await selectOffers(
    and(eq(companies.userId, userId), isOpen(), isBroughtTo(fairId)),
  );
  return {
    code,
    isCheckedIn: checkedInAt !== null,
    jobIds: offers.map(({ vacancy }) => vacancy.id),
  };
}

export async function checkIn(
  fairId: string,
  code: string,
): Promise<{ id: string; name: string; wasCheckedIn: boolean }> {
  const hasCode = and(eq(entries.fairId, fairId), eq(entries.code, code.replace(/\s/g, '')));
  const entry = foundRow(
    await db().select().from(entries).where(hasCode).for('update'),
    '这场招聘会没有这个入场码',
  );
  if (!entry.checkedInAt) await db().update(entries).set({ checkedInAt: now() }).where(hasCode);
  const { id, name } = await readAccount(entry.userId);
  return { id, name, wasCheckedIn: entry.checkedInAt !== null };
}

/** Refuses unless this person may apply for this job as part of the fair. */
export async function assertAtFair(
  userId: string,
  fairId: string,
  vacancyId: string,
): Promise<void> {
  const { myRole, phase } = await readFair(userId, fairId);
  if (myRole !== 'seeker') throw conflict('以求职者身份报名后，才能在会场投递');
  if (phase === 'ended') throw conflict('招聘会已经结束，请到职位页投递');
  if ((await db().$count(vacancies, and(eq(vacancies.id, vacancyId), isBroughtTo(fairId)))) === 0) {
    throw conflict('这个职位没有参加这场招聘会');
  }
}
