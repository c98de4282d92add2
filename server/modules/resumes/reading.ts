import { and, desc, eq } from 'drizzle-orm';
import type { Attachment, Award, OwnResume, Resume, ResumeContent } from '@contract/resumes';
import { certificates } from '@server/modules/certificates';
import { readLabels } from '@server/modules/dictionaries';
import { files } from '@server/modules/files';
import { privatePhotos } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { schoolDay } from '@server/runtime/time';
import { measureCompleteness } from './completeness';
import {
  attachments,
  projects,
  qualifications,
  resumes,
  schoolings,
  skills,
  wants,
  works,
  type StoredResume,
} from './tables';

export async function findResume(userId: string): Promise<StoredResume | undefined> {
  return (await db().select().from(resumes).where(eq(resumes.userId, userId)))[0];
}

export async function requireResume(userId: string): Promise<StoredResume> {
  const resume = await findResume(userId);
  if (!resume) throw conflict('请先填写简历', { reason: 'no-resume' });
  return resume;
}

export function ageOf(birthday: string): number {
  const today = schoolDay();
  return (
    Number(today.slice(0, 4)) -
    Number(birthday.slice(0, 4)) -
    Number(today.slice(5) < birthday.slice(5))
  );
}

export function listEarnedAwards(userId: string): Promise<Award[]> {
  const { id, number, title, holderName, issuedOn, isRevoked } = certificates;
  return db()
    .select({ id, number, title, holderName, issuedOn })
    .from(certificates)
    .where(and(eq(certificates.userId, userId), eq(isRevoked, false)))
    .orderBy(desc(issuedOn), id);
}

/** It may hold more than the contract names, so parse it before it is stored. */
export async function readContent(resume: StoredResume): Promise<ResumeContent> {
  const { userId, shownCertificateIds } = resume;
  const educationOf = await readLabels('Education');
  const typeOf = await readLabels('CertificateType');
  const studied = await db()
    .select()
    .from(schoolings)
    .where(eq(schoolings.userId, userId))
    .orderBy(desc(schoolings.startMonth));
  const held = await db()
    .select()
    .from(qualifications)
    .where(eq(qualifications.userId, userId))
    .orderBy(desc(qualifications.obtainedMonth));
  return {
    ...resume,
    educationName: educationOf(resume.education),
    experienceName: (await readLabels('WorkExperience'))(resume.experience),
    wants: await db().select().from(wants).where(eq(wants.userId, userId)).orderBy(wants.id),
    works: await db()
      .select()
      .from(works)
      .where(eq(works.userId, userId))
      .orderBy(desc(works.startMonth)),
    projects: await db()
      .select()
      .from(projects)
      .where(eq(projects.userId, userId))
      .orderBy(desc(projects.startMonth)),
    schoolings: studied.map((one) => ({ ...one, educationName: educationOf(one.education) })),
    skills: await db().select().from(skills).where(eq(skills.userId, userId)).orderBy(skills.id),
    qualifications: held.map((one) => ({ ...one, typeName: typeOf(one.type) })),
    awards: (await listEarnedAwards(userId)).filter(({ id }) => shownCertificateIds.includes(id)),
  };
}

async function listAttachments(userId: string): Promise<Attachment[]> {
  const rows = await db()
    .select({ id: files.id, name: files.name, format: files.extension, sizeBytes: files.sizeBytes })
    .from(attachments)
    .innerJoin(files, eq(files.id, attachments.id))
    .where(eq(attachments.userId, userId))
    .orderBy(attachments.id);
  // Only these formats are let in.
  return rows as Attachment[];
}

/** Check the reader's right first. A certificate revoked since a copy was made is left out. */
export async function presentResume(userId: string, content: ResumeContent): Promise<Resume> {
  const photoIds = [content, ...content.qualifications].flatMap(({ photoId }) => photoId ?? []);
  const earned = await listEarnedAwards(userId);
  return {
    ...content,
    awards: content.awards.filter(({ id }) => earned.some((award) => award.id === id)),
    age: ageOf(content.birthday),
    photoUrls: Object.fromEntries((await privatePhotos(photoIds)).map(({ id, url }) => [id, url])),
    attachments: await listAttachments(userId),
  };
}

export async function readOwnResume(userId: string): Promise<OwnResume | null> {
  const stored = await findResume(userId);
  if (!stored) return null;
  const resume = await presentResume(userId, await readContent(stored));
  const earnedAwards = await listEarnedAwards(userId);
  return { ...resume, ...measureCompleteness(resume), isVisible: stored.isVisible, earnedAwards };
}
