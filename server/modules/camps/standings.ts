import { and, eq, gt, inArray, or, type SQLWrapper } from 'drizzle-orm';
import type { CampReport, Tally } from '@contract/camps';
import type { Author } from '@contract/shared-text';
import { accounts, authorColumns, isOpenAccount } from '@server/modules/accounts';
import { attempts } from '@server/modules/attempts';
import { isStudyingNow, lessonRecords, STUDYING_NOW_MS } from '@server/modules/study';
import { db } from '@server/runtime/context';
import { anyRow, foundRow } from '@server/runtime/database/queries';
import { fromNow } from '@server/runtime/time';
import { isAttemptIn, measureMembers } from './progress';
import { readSchedule, tasksOf } from './schedule';
import { readMyCamp } from './studying';
import { campPlaces, type StoredTerm } from './tables';

const LEADER_COUNT = 20;
const SHOWN_ONLINE = 5;

type Standing = Tally & { userId: string; place: number; author: Author; phone: string | null };

const membersOf = (termId: string): SQLWrapper =>
  db()
    .select({ id: campPlaces.userId })
    .from(campPlaces)
    .where(and(eq(campPlaces.termId, termId), eq(campPlaces.isTaken, true)));

/** Time is left out, since leaving a video running would win it. */
const compare = (a: Tally, b: Tally): number => b.doneCount - a.doneCount || b.score - a.score;

export async function rankTerm(term: StoredTerm): Promise<Standing[]> {
  const members = await db()
    .select({ userId: accounts.id, author: authorColumns(), phone: accounts.phone })
    .from(accounts)
    .where(and(inArray(accounts.id, membersOf(term.id)), isOpenAccount()))
    .orderBy(accounts.id);
  const schedule = await readSchedule(term.campId);
  const progressOf = await measureMembers(schedule, term, membersOf(term.id));
  const ordered = members.map((one) => ({ ...one, ...progressOf(one.userId) })).toSorted(compare);

  const standings: Standing[] = [];
  for (const [index, member] of ordered.entries()) {
    const above = standings.at(-1);
    const isLevel = above && compare(above, member) === 0;
    standings.push({ ...member, place: isLevel ? above.place : index + 1 });
  }
  return standings;
}

export async function readReport(userId: string, campId: string): Promise<CampReport> {
  const { title, term, days } = await readMyCamp(userId, campId);
  const standings = await rankTerm(term);
  const own = standings.filter((standing) => standing.userId === userId);
  return {
    title,
    termName: term.name,
    mine: foundRow(own, '你不在这一期里'),
    memberCount: standings.length,
    tests: tasksOf(days).filter(({ kind }) => kind === 'test'),
    leaders: standings
      .filter(({ doneCount }) => doneCount > 0)
      .slice(0, LEADER_COUNT)
      .map((standing) => ({ ...standing, ...standing.author, isMine: standing.userId === userId })),
  };
}

export async function listOnline(
  userId: string,
  campId: string,
): Promise<{ count: number; people: Author[] }> {
  const { term, days } = await readMyCamp(userId, campId);
  const taskIds = tasksOf(days).map(({ id }) => id);
  const { id } = accounts;
  const isWatching = anyRow(
    lessonRecords,
    and(eq(lessonRecords.userId, id), inArray(lessonRecords.lessonId, taskIds), isStudyingNow()),
  );
  const isAnswering = anyRow(
    attempts,
    and(
      eq(attempts.userId, id),
      isAttemptIn(campId),
      gt(attempts.activeAt, fromNow(-STUDYING_NOW_MS)),
    ),
  );
  const isOnline = and(
    inArray(id, membersOf(term.id)),
    or(eq(id, userId), isWatching, isAnswering),
  );
  return {
    count: await db().$count(accounts, isOnline),
    people: await db()
      .select(authorColumns())
      .from(accounts)
      .where(isOnline)
      .orderBy(id)
      .limit(SHOWN_ONLINE),
  };
}
