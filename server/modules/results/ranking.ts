import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { AttemptKind } from '@contract/attempts';
import type { Page, PageRequest } from '@contract/common';
import type { Placing, RankEntry } from '@contract/results';
import { accounts, isOpenAccount, publicName } from '@server/modules/accounts';
import { attemptItems, attempts } from '@server/modules/attempts';
import { db } from '@server/runtime/context';
import { readForCrowd } from '@server/runtime/crowds';
import { isInGiven, prepared, type Given } from '@server/runtime/database/prepared';
import { onlyRow, slicePage } from '@server/runtime/database/queries';
import { isOwnMark } from './conditions';

/** The attempts that compete with each other. */
export interface RankingScope {
  kind: AttemptKind;
  sourceId: string;
  /** A further condition on `attempts`, such as belonging to a group. */
  where?: SQL;
}

type GivenScope = Pick<RankingScope, 'where'> & {
  kind: Given<AttemptKind>;
  sourceId: Given<string>;
};

export const paperScope = (paperId: string): RankingScope => ({ kind: 'paper', sourceId: paperId });

function selfAwardedMarks(): SQL {
  const awarded = db()
    .select({ marks: sql`coalesce(sum(${attemptItems.score}), 0)` })
    .from(attemptItems)
    .where(isOwnMark);
  return sql`(${awarded})`;
}

/** A later attempt may have seen the keys, so only each person's first one competes. */
function firstAttempts({ kind, sourceId }: GivenScope, userId?: Given<string>) {
  return db()
    .selectDistinctOn([attempts.userId], { id: attempts.id })
    .from(attempts)
    .where(
      and(
        eq(attempts.kind, kind),
        eq(attempts.sourceId, sourceId),
        userId ? eq(attempts.userId, userId) : undefined,
      ),
    )
    .orderBy(attempts.userId, attempts.createdAt, attempts.id)
    .as('first_attempts');
}

/** Essays that wait only for their author add nothing to a ranked score, so they hold up nobody. */
const hasRankedScore = or(
  eq(attempts.state, 'graded'),
  and(eq(attempts.state, 'marking'), eq(attempts.essayMarker, 'self')),
);

/** The ranking as a subquery, or one person's row of it without its place. It is never stored. */
export function rankedAttempts(scope: GivenScope, userId?: Given<string>) {
  const first = firstAttempts(scope, userId);
  const score = sql`${attempts.score} - ${selfAwardedMarks()}`;
  const wholeSeconds = sql`${attempts.durationMs} / 1000`;
  return db()
    .select({
      attemptId: attempts.id,
      userId: attempts.userId,
      score: sql`${score}`.mapWith(Number).as('ranked_score'),
      durationMs: sql`${attempts.durationMs}`.mapWith(Number).as('ranked_duration_ms'),
      place: sql`rank() over (order by ${score} desc, ${wholeSeconds})`.mapWith(Number).as('place'),
    })
    .from(attempts)
    .innerJoin(first, eq(first.id, attempts.id))
    .innerJoin(accounts, eq(accounts.id, attempts.userId))
    .where(and(hasRankedScore, isOpenAccount(), scope.where))
    .as('ranked');
}

interface Runner {
  attemptId: string;
  userId: string;
  score: number;
  durationMs: number;
  place: number;
}

/** Everybody in a ranking, the best first. That of a crowd may be a few seconds old. */
export function readField(scope: RankingScope): Promise<Runner[]> {
  async function read(): Promise<Runner[]> {
    const ranked = rankedAttempts(scope);
    return db().select().from(ranked).orderBy(ranked.place, ranked.attemptId);
  }
  const narrowing =
    scope.where && db().select({ id: attempts.id }).from(attempts).where(scope.where).toSQL();
  const name = `ranking ${scope.kind} ${scope.sourceId} ${JSON.stringify(narrowing)}`;
  return readForCrowd(name, read, ({ length }) => length);
}

type Person = Pick<typeof accounts.$inferSelect, 'id' | 'name' | 'avatarId' | 'sex'>;

const selectPeople = prepared((orm) => {
  const { id, name, avatarId, sex } = accounts;
  return orm.select({ id, name, avatarId, sex }).from(accounts).where(isInGiven(id, 'ids'));
});

function showEntries(runners: Runner[], people: Person[], viewerId: string): RankEntry[] {
  return runners.flatMap(({ attemptId, userId, ...result }) => {
    const person = people.find((one) => one.id === userId);
    if (!person) return [];
    return {
      ...result,
      ...person,
      id: attemptId,
      name: publicName(person.name),
      isMine: userId === viewerId,
    };
  });
}

export async function readRanking(
  scope: RankingScope,
  viewerId: string,
  page: PageRequest,
): Promise<Page<RankEntry>> {
  const { items, total } = slicePage(await readField(scope), page);
  const people = await selectPeople().execute({ ids: items.map(({ userId }) => userId) });
  return { items: showEntries(items, people, viewerId), total };
}

const wholeSecondsOf = ({ durationMs }: Runner): number => Math.floor(durationMs / 1000);

/** Positive when `first` is placed higher. */
const lead = (first: Runner, second: Runner): number =>
  first.score - second.score || wholeSecondsOf(second) - wholeSecondsOf(first);

const selectOwnRun = prepared((orm) => {
  const scope = { kind: sql.placeholder('kind'), sourceId: sql.placeholder('sourceId') };
  return orm.select().from(rankedAttempts(scope, sql.placeholder('userId')));
});

async function readOwnRun(scope: RankingScope, userId: string): Promise<Runner[]> {
  if (scope.where) return db().select().from(rankedAttempts(scope, userId));
  return selectOwnRun().execute({ ...scope, userId });
}

/** A person's own entry, always current. Null until their first attempt has a ranked score. */
export async function readPlacing(scope: RankingScope, userId: string): Promise<Placing | null> {
  const [[own], people] = await Promise.all([
    readOwnRun(scope, userId),
    selectPeople().execute({ ids: [userId] }),
  ]);
  if (!own) return null;
  const others = { all: 0, ahead: 0, behind: 0 };
  for (const runner of await readField(scope)) {
    if (runner.userId === userId) continue;
    const margin = lead(runner, own);
    others.all++;
    if (margin > 0) others.ahead++;
    if (margin < 0) others.behind++;
  }
  const beatenPercent = others.all > 0 ? Math.floor((100 * others.behind) / others.all) : null;
  const entry = onlyRow(showEntries([{ ...own, place: others.ahead + 1 }], people, userId));
  return { ...entry, total: others.all + 1, beatenPercent };
}
