import { and, eq } from 'drizzle-orm';
import { MILESTONE_ORDER, MILESTONES, type Milestone } from '@contract/examinations';
import { FURTHEST_EXAM_DAYS } from '@contract/revision';
import { cancelReminders, notify, scheduleReminder } from '@server/modules/notices';
import { readExamDay, setExamDay } from '@server/modules/revision';
import { listSubjects, subjectSubtreeIds } from '@server/modules/subjects';
import { db, now, transaction } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow } from '@server/runtime/database/queries';
import { defineJob } from '@server/runtime/jobs/define';
import { addDays, atSchoolTime, HOUR_MS, schoolDay } from '@server/runtime/time';
import { examinations, subscribers, type StoredExam } from './tables';

export const EXAM_GONE = '这场考试不存在或已撤下';
const USEFUL_FOR_MS = 12 * HOUR_MS;

const REMINDERS: Record<Milestone, { at: string; title: string }> = {
  registerFrom: { at: '08:00', title: '今天开始报名' },
  registerTo: { at: '08:00', title: '报名今天截止' },
  ticketOn: { at: '08:00', title: '可以打印准考证了' },
  examOn: { at: '06:00', title: '今天考试，带好证件' },
  resultOn: { at: '09:00', title: '今天公布成绩' },
};

type ExamDay = Pick<StoredExam, 'subjectId' | 'examOn'>;

/** An edit waits for whoever holds it, so that no reminder is set from old dates. */
async function holdExam(id: string): Promise<StoredExam> {
  return foundRow(
    await db().select().from(examinations).where(eq(examinations.id, id)).for('share'),
    EXAM_GONE,
  );
}

async function setReminders(userId: string, exam: StoredExam, isWanted: boolean): Promise<void> {
  for (const milestone of MILESTONE_ORDER) {
    const [key, day] = [`exam:${exam.id}:${milestone}`, exam[milestone]];
    const { at, title } = REMINDERS[milestone];
    const dueAt = isWanted && day ? atSchoolTime(day, at) : undefined;
    if (!dueAt || dueAt <= now()) await cancelReminders(key, userId);
    else {
      const notice = {
        pushId: '215-1',
        params: { id: exam.id },
        text: { title, content: exam.title },
      } as const;
      await scheduleReminder({ key, dueAt, usefulForMs: USEFUL_FOR_MS, userId, ...notice });
    }
  }
}

const isSettable = (day: string): boolean =>
  day >= schoolDay() && day <= addDays(schoolDay(), FURTHEST_EXAM_DAYS);

/** Clears the exam days that came from `from`, and says whether there were any. */
async function clearExamDays(userId: string, from: ExamDay): Promise<boolean> {
  if (!(await listSubjects()).some(({ id }) => id === from.subjectId)) return false;
  let wasHeld = false;
  for (const subjectId of await subjectSubtreeIds(from.subjectId)) {
    if ((await readExamDay(userId, subjectId)) !== from.examOn) continue;
    await setExamDay(userId, subjectId, null);
    wasHeld = true;
  }
  return wasHeld;
}

/** An exam serves each subject beneath its own. `keepsOwn` spares a day that the person has set. */
async function fillExamDays(
  userId: string,
  exam: ExamDay,
  { keepsOwn }: { keepsOwn: boolean },
): Promise<void> {
  if (!isSettable(exam.examOn)) return;
  for (const subjectId of await subjectSubtreeIds(exam.subjectId)) {
    if (!keepsOwn || !(await readExamDay(userId, subjectId)))
      await setExamDay(userId, subjectId, exam.examOn);
  }
}

export async function subscribe(userId: string, id: string, isSubscribed: boolean): Promise<void> {
  const exam = await holdExam(id);
  if (isSubscribed) foundRow(exam.isOn ? [exam] : [], EXAM_GONE);
  const changed = await (isSubscribed
    ? db().insert(subscribers).values({ examId: exam.id, userId }).onConflictDoNothing().returning()
    : db()
        .delete(subscribers)
        .where(and(eq(subscribers.examId, id), eq(subscribers.userId, userId)))
        .returning());
  if (changed.length === 0) return;
  await setReminders(userId, exam, isSubscribed);
  await (isSubscribed
    ? fillExamDays(userId, exam, { keepsOwn: false })
    : clearExamDays(userId, exam));
}

interface Change {
  id: string;
  version: number;
  before: ExamDay;
  /** What subscribers are told, if anything. */
  news: string;
}

export const followChangeJob = defineJob<Change>(
  'examinations.follow-change',
  async ({ id, version, before, news }) => {
    const people = await transaction(async () =>
      db().select().from(subscribers).where(eq(subscribers.examId, id)),
    );
    for (const { userId } of people) {
      await transaction(async () => {
        const exam = await holdExam(id);
        const isStill = and(eq(subscribers.examId, id), eq(subscribers.userId, userId));
        if ((await db().$count(subscribers, isStill)) === 0) return;
        await setReminders(userId, exam, exam.isOn);
        await clearExamDays(userId, before);
        if (exam.isOn) await fillExamDays(userId, exam, { keepsOwn: true });
        if (!news || !exam.isOn) return;
        const text = { title: '考试日程有更新', content: `${exam.title}：${news}` };
        await notify(
          userId,
          '215-1',
          { id },
          text,
          idFor('exam-change', id, String(version), userId),
        );
      });
    }
  },
);

export function followChange(before: StoredExam, after: StoredExam): void {
  const moved = MILESTONE_ORDER.filter((milestone) => before[milestone] !== after[milestone]);
  const isSame = (['isOn', 'subjectId', 'title'] as const).every(
    (field) => before[field] === after[field],
  );
  if (moved.length === 0 && isSame) return;
  followChangeJob.enqueue({
    id: after.id,
    version: after.version,
    before: { subjectId: before.subjectId, examOn: before.examOn },
    news: moved
      .map((milestone) => `${MILESTONES[milestone]}改为${after[milestone] ?? '待定'}`)
      .join('，'),
  });
}
