import { eq } from 'drizzle-orm';
import type { FirstResume, ResumeEdit } from '@contract/resumes';
import { findOtherAccountId } from '@server/modules/accounts';
import { assertOption } from '@server/modules/dictionaries';
import { assertOwnImages } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { conflict, invalidField } from '@server/runtime/errors';
import { defineEvent } from '@server/runtime/jobs/define';
import { wantPart } from './parts';
import { ageOf, listEarnedAwards, requireResume } from './reading';
import { resumes } from './tables';

/** The least is the law's. */
const AGES = { least: 16, most: 80 };

export const resumeCreated = defineEvent<{ userId: string; planId?: string; referrerId?: string }>(
  'resume.created',
);

async function assertSavable(userId: string, edit: ResumeEdit): Promise<void> {
  const { birthday, education, experience, photoId, shownCertificateIds = [] } = edit;
  if (birthday && (ageOf(birthday) < AGES.least || ageOf(birthday) > AGES.most)) {
    throw invalidField('birthday', `年龄须在 ${AGES.least} 到 ${AGES.most} 周岁之间`);
  }
  if (education) await assertOption('Education', education);
  if (experience) await assertOption('WorkExperience', experience);
  if (photoId)
    await assertOwnImages(userId, [photoId], { field: 'photoId', visibility: 'private' });
  const earnedIds = (await listEarnedAwards(userId)).map(({ id }) => id);
  if (shownCertificateIds.some((id) => !earnedIds.includes(id))) {
    throw invalidField('shownCertificateIds', '只能展示你自己在本校获得的有效证书');
  }
}

export async function createResume(
  userId: string,
  { want, ...fields }: FirstResume,
): Promise<void> {
  await assertSavable(userId, fields);
  const referrerId = await findOtherAccountId(userId, fields.referrerId);
  const agentId = await findOtherAccountId(userId, fields.agentId);
  const row = { ...fields, userId, referrerId, agentId };
  const made = await db().insert(resumes).values(row).onConflictDoNothing().returning();
  if (made.length === 0) throw conflict('你已经有简历了，请直接修改');
  await wantPart.add(userId, want);
  resumeCreated.publish({ userId, planId: fields.rpId, referrerId });
}

export async function editResume(userId: string, edit: ResumeEdit): Promise<void> {
  await requireResume(userId);
  await assertSavable(userId, edit);
  if (Object.keys(edit).length > 0)
    await db().update(resumes).set(edit).where(eq(resumes.userId, userId));
}
