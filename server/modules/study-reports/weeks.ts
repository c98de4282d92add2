import {
  and,
  between,
  desc,
  eq,
  gte,
  inArray,
  lt,
  ne,
  not,
  or,
  sql,
  sum,
  type SQL,
} from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { StudyRank, WeekReport } from '@contract/study-reports';
import { accounts, authorColumns, isOpenAccount } from '@server/modules/accounts';
import { attempts } from '@server/modules/attempts';
import { isOnStaff } from '@server/modules/staff';
import { lessonRecords, listStudyDays, studyDays } from '@server/modules/study';
import { db } from '@server/runtime/context';
import { readForCrowd } from '@server/runtime/crowds';
import { onlyRow } from '@server/runtime/database/queries';
import {
  addDays,
  listDays,
  MINUTE_MS,
  mondayOf,
  schoolDay,
  startOfSchoolDay,
} from '@server/runtime/time';

const LEADER_COUNT = 10;

const sundayOf = (monday: string): string => addDays(monday, 6);

const totalOf = (days: { studiedMs: number }[]): number =>
  days.reduce((total, { studiedMs }) => total + studiedMs, 0);

function isInWeek(moment: AnyPgColumn, monday: string): SQL | undefined {
  const [start, end] = [startOfSchoolDay(monday), startOfSchoolDay(addDays(monday, 7))];
  return and(gte(moment, start), lt(moment, end));
}

/** A set counts in the week in which it was handed in, or last practised. */
async function countAnswers(
  userId: string,
  monday: string,
): Promise<Pick<WeekReport, 'answeredCount' | 'rightCount'>> {
  const isOpenPractice = and(eq(attempts.state, 'open'), eq(attempts.keyRule, 'each-answer'));
  const isCounted = or(
    and(ne(attempts.state, 'open'), isInWeek(attempts.handedInAt, monday)),
    and(isOpenPractice, isInWeek(attempts.activeAt, monday)),
  );
  return onlyRow(
    await db()
      .select({
        answeredCount: sql`coalesce(${sum(attempts.answeredCount)}, 0)`.mapWith(Number),
        rightCount: sql`coalesce(${sum(attempts.rightCount)}, 0)`.mapWith(Number),
      })
      .from(attempts)
      .where(and(eq(attempts.userId, userId), isCounted)),
  );
}

export async function readWeek(userId: string, anyDay = schoolDay()): Promise<WeekReport> {
  const monday = mondayOf(anyDay);
  const studied = await listStudyDays(userId, { from: addDays(monday, -7), to: sundayOf(monday) });
  const days = listDays(monday, sundayOf(monday)).map(
    (day) => studied.find((one) => one.day === day) ?? { day, studiedMs: 0 },
  );
  const isFinishedThen = and(
    eq(lessonRecords.userId, userId),
    isInWeek(lessonRecords.finishedAt, monday),
  );
  return {
    today: schoolDay(),
    monday,
    days,
    studiedMs: totalOf(days),
    previousMs: totalOf(studied.filter(({ day }) => day < monday)),
    finishedCount: await db().$count(lessonRecords, isFinishedThen),
    ...(await countAnswers(userId, monday)),
  };
}

interface Standing {
  userId: string;
  minutes: number;
  place: number;
}

/** By whole minutes, as they are shown. Staff, who watch to check lessons, are left out. */
async function listStandings(monday: string): Promise<Standing[]> {
  const minutes = sql`${sum(studyDays.studiedMs)} / ${sql.raw(String(MINUTE_MS))}`;
  return db()
    .select({
      userId: studyDays.userId,
      minutes: sql`${minutes}`.mapWith(Number),
      place: sql`rank() over (order by ${minutes} desc)`.mapWith(Number),
    })
    .from(studyDays)
    .innerJoin(accounts, eq(accounts.id, studyDays.userId))
    .where(and(between(studyDays.day, monday, sundayOf(monday)), isOpenAccount(), not(isOnStaff())))
    .groupBy(studyDays.userId)
    .having(gte(minutes, 1))
    .orderBy(desc(minutes), studyDays.userId);
}

/** That of a crowd may be a minute old. */
export async function rankWeek(
  userId: string,
  anyDay = schoolDay(),
): Promise<{ leaders: StudyRank[]; mine: StudyRank | null }> {
  const monday = mondayOf(anyDay);
  const read = (): Promise<Standing[]> => listStandings(monday);
  const all = await readForCrowd(`week ${monday}`, read, ({ length }) => length, {
    freshMs: MINUTE_MS,
  });
  const shown = all.filter((one, index) => index < LEADER_COUNT || one.userId === userId);
  const people = await db()
    .select({ userId: accounts.id, ...authorColumns() })
    .from(accounts)
    .where(
      inArray(
        accounts.id,
        shown.map((one) => one.userId),
      ),
    );
  const rows = shown.flatMap((standing) => {
    const person = people.find((one) => one.userId === standing.userId);
    return person ? { ...person, ...standing, isMine: standing.userId === userId } : [];
  });
  return { leaders: rows.slice(0, LEADER_COUNT), mine: rows.find(({ isMine }) => isMine) ?? null };
}
