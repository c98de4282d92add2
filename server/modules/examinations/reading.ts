import { and, desc, eq, getTableColumns, inArray, sql, type SQL } from 'drizzle-orm';
import type { ExamFilter, Examination } from '@contract/examinations';
import { subjectLineIds } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { anyRow } from '@server/runtime/database/queries';
import { schoolDay } from '@server/runtime/time';
import { examinations as exams, subscribers } from './tables';

export function selectExams(viewerId: string | null, where?: SQL) {
  const today = sql`${schoolDay()}::date`;
  const follows = eq(subscribers.examId, exams.id);
  const figures = {
    daysLeft: sql<number>`${exams.examOn} - ${today}`,
    registration: sql<Examination['registration']>`case
      when coalesce(${exams.registerTo}, ${exams.examOn}) < ${today} then 'closed'
      when ${exams.registerFrom} > ${today} then 'coming'
      when coalesce(${exams.registerFrom}, ${exams.registerTo}) is null then 'unknown'
      else 'open' end`,
    subscriberCount: db().$count(subscribers, follows),
    isSubscribed: anyRow(subscribers, and(follows, sql`${subscribers.userId} = ${viewerId}`)),
  };
  return db()
    .select({ ...getTableColumns(exams), ...figures })
    .from(exams)
    .where(where)
    .orderBy(
      sql`case when ${exams.examOn} >= ${today} then ${exams.examOn} end`,
      desc(exams.examOn),
      exams.id,
    )
    .$dynamic();
}

export async function isOfferedFor({ subjectId, city }: ExamFilter): Promise<SQL | undefined> {
  return and(
    eq(exams.isOn, true),
    subjectId ? inArray(exams.subjectId, await subjectLineIds(subjectId)) : undefined,
    city ? inArray(exams.city, ['', city]) : undefined,
  );
}
