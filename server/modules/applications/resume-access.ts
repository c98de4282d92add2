import { and, desc, eq, not, or, sql, type SQL } from 'drizzle-orm';
import type { Application, TalentRow } from '@contract/applications';
import type { Page, PageRequest } from '@contract/common';
import type { Resume } from '@contract/resumes';
import { findOwnCompany, recruitAs } from '@server/modules/companies';
import { readLabels } from '@server/modules/dictionaries';
import { signedFileUrl } from '@server/modules/files';
import {
  attachments,
  hidesFrom,
  presentResume,
  readContent,
  recordViewing,
  resumes,
  wants,
} from '@server/modules/resumes';
import { db } from '@server/runtime/context';
import {
  anyRow,
  containsText,
  foundRow,
  onlyRow,
  selectPage,
} from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { MINUTE_MS } from '@server/runtime/time';
import { readReceived } from './applying';
import { isReceivedBy, selectApplications } from './reading';
import { applications } from './tables';

const ADDRESS_LIFETIME_MS = 10 * MINUTE_MS;
const NO_ATTACHMENT = '附件不存在';

const isVisibleTo = (companyId: string): SQL | undefined =>
  and(eq(resumes.isVisible, true), not(hidesFrom(resumes.userId, companyId)));

/** The copy that was sent. Applying does not open the resume's later changes to the company. */
export async function readSentResume(
  recruiterId: string,
  id: string,
): Promise<{ application: Application; resume: Resume }> {
  const application = await readReceived(recruiterId, id);
  const { userId, resume } = onlyRow(
    await db().select().from(applications).where(eq(applications.id, id)),
  );
  await recordViewing(userId, application.companyId);
  return { application, resume: await presentResume(userId, resume) };
}

export async function readVisibleResume(recruiterId: string, userId: string): Promise<Resume> {
  const { id: companyId } = await recruitAs(recruiterId, 'resume.view');
  const rows = await db()
    .select()
    .from(resumes)
    .where(and(eq(resumes.userId, userId), isVisibleTo(companyId)));
  const resume = foundRow(rows, '简历不存在或未公开');
  await recordViewing(userId, companyId);
  return presentResume(userId, await readContent(resume));
}

/** Names are cut short, so that nobody is recognised without a viewing that they can see. */
export async function listVisibleTalents(
  recruiterId: string,
  { keyword, ...page }: PageRequest & { keyword?: string },
): Promise<Page<TalentRow>> {
  const { id: companyId } = await recruitAs(recruiterId, 'resume.view');
  const isTheirs = eq(wants.userId, resumes.userId);
  const wishes = db()
    .select({ all: sql`string_agg(${wants.position}, '、')` })
    .from(wants)
    .where(isTheirs);
  const fits = keyword
    ? anyRow(
        wants,
        and(isTheirs, or(containsText(wants.position, keyword), containsText(wants.city, keyword))),
      )
    : undefined;
  const matches = db()
    .select({ resume: resumes, positions: sql<string | null>`${wishes}` })
    .from(resumes)
    .where(and(isVisibleTo(companyId), fits))
    .orderBy(desc(resumes.createdAt), resumes.userId);
  const { items, total } = await selectPage(matches.$dynamic(), page);
  const [educationOf, experienceOf] = [
    await readLabels('Education'),
    await readLabels('WorkExperience'),
  ];
  const talents = items.map(
    ({ positions, resume: { userId, name, sex, education, experience, city } }) => ({
      id: userId,
      name: `${Array.from(name)[0]}${sex ? '先生' : '女士'}`,
      summary: [positions, educationOf(education), experienceOf(experience), city]
        .filter(Boolean)
        .join(' · '),
    }),
  );
  return { items: talents, total };
}

async function admitRecruiter(recruiterId: string, userId: string): Promise<void> {
  const company = await findOwnCompany(recruiterId);
  if (company?.state !== 'approved') throw notFound(NO_ATTACHMENT);
  const sent = await selectApplications(
    and(eq(applications.userId, userId), isReceivedBy(company.id)),
  ).limit(1);
  const isShown =
    sent.length > 0 ||
    (await db().$count(resumes, and(eq(resumes.userId, userId), isVisibleTo(company.id)))) > 0;
  if (!isShown) throw notFound(NO_ATTACHMENT);
  await recordViewing(userId, company.id);
}

export async function attachmentUrl(readerId: string, id: string): Promise<{ url: string }> {
  const { userId } = foundRow(
    await db().select().from(attachments).where(eq(attachments.id, id)),
    NO_ATTACHMENT,
  );
  if (userId !== readerId) await admitRecruiter(readerId, userId);
  return signedFileUrl(id, ADDRESS_LIFETIME_MS);
}
