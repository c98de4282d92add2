import { and, eq, ne, or } from 'drizzle-orm';
import type { Application } from '@contract/applications';
import { resumeContentSchema } from '@contract/resumes';
import { recruitAs } from '@server/modules/companies';
import { findFairOf } from '@server/modules/job-fairs';
import { notify } from '@server/modules/notices';
import { hidings, readContent, requireResume } from '@server/modules/resumes';
import { isOpen, selectOffers, vacancies } from '@server/modules/vacancies';
import { db } from '@server/runtime/context';
import { foundRow, lockName, onlyRow } from '@server/runtime/database/queries';
import { badRequest, conflict } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { isReceivedBy, selectApplications } from './reading';
import { applications } from './tables';

const APPLYING: RateLimit = {
  name: 'applications',
  max: 50,
  windowMs: DAY_MS,
  message: '24 小时内最多投递 50 次，请稍后再试',
};

export async function apply(userId: string, { jobId }: { jobId: string }): Promise<{ id: string }> {
  await lockName(`applications:${userId}`);
  const [earlier] = await selectApplications(
    and(eq(applications.userId, userId), eq(applications.vacancyId, jobId)),
  );
  if (earlier) return earlier;

  const { vacancy, company } = foundRow(
    await selectOffers(and(eq(vacancies.id, jobId), isOpen())),
    '这个职位已停止招聘',
  );
  if (company.userId === userId) throw badRequest('不能投递自己企业的职位');
  const resume = resumeContentSchema.parse(await readContent(await requireResume(userId)));
  if (
    await db().$count(hidings, and(eq(hidings.userId, userId), eq(hidings.companyId, company.id)))
  ) {
    throw conflict('你已屏蔽这家企业，请先在“求职状态”里解除');
  }
  await spend(APPLYING, userId);

  const fairId = await findFairOf(userId, jobId);

  const row = { userId, vacancyId: jobId, fairId, jobTitle: vacancy.title, resume };
  const application = onlyRow(await db().insert(applications).values(row).returning());
  // It names nobody, since a notice would outlast the applicant's hiding or closing.
  await notify(company.userId, '213-2', application, {
    title: '收到一份新简历',
    content: `应聘：${vacancy.title}`,
  });
  return application;
}

export async function readReceived(
  recruiterId: string,
  id: string,
): Promise<Application & { companyId: string }> {
  const { id: companyId } = await recruitAs(recruiterId, 'resume.view');
  const rows = await selectApplications(and(eq(applications.id, id), isReceivedBy(companyId)));
  return { ...foundRow(rows, '这份投递不存在'), companyId };
}

const NEWS = {
  seen: '你的简历被查看了',
  invited: '你收到了面试邀请',
  declined: '你的投递有了结果',
};

/** Seeing moves only a new application. An answer may be changed, and a repeat tells nobody. */
export async function moveApplication(
  recruiterId: string,
  id: string,
  state: keyof typeof NEWS,
  note = '',
): Promise<void> {
  const { applicant, companyName, jobTitle } = await readReceived(recruiterId, id);
  const isNewAnswer = or(ne(applications.state, state), ne(applications.note, note));
  const mayMove = state === 'seen' ? eq(applications.state, 'sent') : isNewAnswer;
  const moved = await db()
    .update(applications)
    .set({ state, note })
    .where(and(eq(applications.id, id), mayMove))
    .returning();
  if (moved.length === 0) return;
  const outcome = state === 'declined' ? '：暂不合适' : '';
  const content = `${companyName} · ${jobTitle}${outcome}\n${note}`.trim();
  await notify(applicant.id, '213-1', { tab: 'applications' }, { title: NEWS[state], content });
}
