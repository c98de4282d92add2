import { randomInt } from 'node:crypto';
import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { FairEntry } from '@contract/job-fairs';
import { findOtherAccountId, readAccount } from '@server/modules/accounts';
import { companies, recruitAs } from '@server/modules/companies';
import { requireResume } from '@server/modules/resumes';
import { isOpen, selectOffers, vacancies } from '@server/modules/vacancies';
import { db, now } from '@server/runtime/context';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { isBroughtTo, isPublished, readFair } from './reading';
import { fairEntries as entries, fairs, fairVacancies } from './tables';

const CODE_DIGITS = 8;

const isEntry = (fairId: string, userId: string): SQL | undefined =>
  and(eq(entries.fairId, fairId), eq(entries.userId, userId));

async function bringJobs(userId: string, fairId: string, jobIds: string[]): Promise<void> {
  const isOwn = eq(vacancies.companyId, (await recruitAs(userId, 'fair.join')).id);
  const openIds = (await selectOffers(and(isOwn, isOpen()))).map(({ vacancy }) => vacancy.id);
  const chosenIds = openIds.filter((id) => jobIds.includes(id));
  if (jobIds.length === 0 || chosenIds.length < jobIds.length) {
    throw invalidField('jobIds', '请选择至少一个正在招聘的本企业职位');
  }
  // A job that waits for review, or is down, could not be chosen, and so stays as it was.
  await db()
    .delete(fairVacancies)
    .where(and(eq(fairVacancies.fairId, fairId), inArray(fairVacancies.vacancyId, openIds)));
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

/** The fair that an application counts for: the earliest unfinished one with both at it. */
export async function findFairOf(userId: string, vacancyId: string): Promise<string | undefined> {
  const [fair] = await db()
    .select({ id: fairs.id })
    .from(entries)
    .innerJoin(fairs, eq(fairs.id, entries.fairId))
    .innerJoin(fairVacancies, eq(fairVacancies.fairId, fairs.id))
    .where(
      and(
        eq(entries.userId, userId),
        eq(entries.role, 'seeker'),
        eq(fairVacancies.vacancyId, vacancyId),
        isPublished(),
        gt(fairs.endsAt, now()),
      ),
    )
    .orderBy(fairs.startsAt, fairs.id)
    .limit(1);
  return fair?.id;
}
