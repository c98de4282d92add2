import { and, eq, inArray } from 'drizzle-orm';
import type { Started } from '@contract/attempts';
import type { PaperAccess } from '@contract/papers';
import {
  attemptItems,
  attempts,
  claimOpenAttempt,
  listOpenAttempts,
} from '@server/modules/attempts';
import { hasLapsed, unlockWithPassword, type PasswordLock } from '@server/modules/entitlements';
import { db } from '@server/runtime/context';
import { conflict, forbidden, gone } from '@server/runtime/errors';
import { schoolTime } from '@server/runtime/time';
import { isAttemptAt, judgeAccess, readVisiblePaper } from './access';
import { holdPaper, type Paper } from './records';
import { windowOf } from './schedule';
import { startPaperAttempt } from './sitting';
import { paperQuestions } from './tables';

const BARRIERS: Record<Exclude<PaperAccess, 'open'>, string> = {
  paid: '这是付费试卷，开通后才能作答',
  password: '这份试卷需要输入密码才能作答',
  course: '这是课程的课后测验，加入课程后才能作答',
  'taken-down': '试卷已下架',
};

const showTime = (time: Date | null): string =>
  time ? schoolTime(time).format('M月D日 HH:mm') : '';

function assertInWindow(paper: Paper): void {
  const window = windowOf(paper);
  if (window === 'upcoming') throw conflict(`还没有开考，${showTime(paper.startsAt)} 开始`);
  if (window === 'ended') throw conflict(`考试已于 ${showTime(paper.endsAt)} 结束`);
}

async function assertAttemptLeft(userId: string, { id, maxAttempts }: Paper): Promise<void> {
  if (maxAttempts === null) return;
  if ((await db().$count(attempts, isAttemptAt([id], userId))) >= maxAttempts) {
    throw conflict(`这份试卷每人最多作答 ${maxAttempts} 次，你的次数已经用完`);
  }
}

/** A paper's total shows at once, so a second paper could try out answers for the first. */
async function assertInNoOverlappingExam(userId: string, paperId: string): Promise<void> {
  const exams = (await listOpenAttempts(userId)).filter((open) => open.paperId && open.closesAt);
  if (exams.length === 0) return;
  const [exam] = await db()
    .select({ title: attempts.title })
    .from(attempts)
    .innerJoin(attemptItems, eq(attemptItems.attemptId, attempts.id))
    .innerJoin(paperQuestions, eq(paperQuestions.questionId, attemptItems.questionId))
    .where(
      and(
        inArray(
          attempts.id,
          exams.map(({ id }) => id),
        ),
        eq(paperQuestions.paperId, paperId),
      ),
    )
    .limit(1);
  if (exam) throw conflict(`这份试卷和你正在考的“${exam.title}”有相同的题目，请先交卷`);
}

/** An attempt that has begun can always be finished, whatever has happened to the paper since. */
export async function startOrResume(userId: string, paperId: string): Promise<Started> {
  const open = await claimOpenAttempt(userId, 'paper', paperId);
  if (open) return open;

  const [, paper] = await Promise.all([holdPaper(paperId), readVisiblePaper(paperId, userId)]);
  const access = (await judgeAccess([paper], userId))(paper);
  if (access !== 'open') throw forbidden(BARRIERS[access], { reason: access });
  assertInWindow(paper);
  await assertAttemptLeft(userId, paper);
  await assertInNoOverlappingExam(userId, paper.id);
  return startPaperAttempt(userId, paper);
}

const PAPER_LOCK: PasswordLock<Paper> = {
  noun: '试卷',
  read: readVisiblePaper,
  assertOpen(paper) {
    if (paper.state !== 'published') throw gone(BARRIERS['taken-down']);
    if (hasLapsed(paper)) throw gone(`试卷已于 ${paper.validUntil} 截止`);
  },
};

export async function unlockPaper(
  userId: string,
  paperId: string,
  password: string,
): Promise<void> {
  await unlockWithPassword(PAPER_LOCK, { userId, productId: paperId }, password);
}
