import { and, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Standing } from '@contract/attempts';
import { now } from '@server/runtime/context';
import { givenRecords, givenRows, isInGiven, prepared } from '@server/runtime/database/prepared';
import { onlyRow } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { attemptItems, attempts, type Attempt, type AttemptItem } from './tables';

const MISSING = '这次答题记录不存在';

const given = sql.placeholder;

const selectLocked = prepared((orm) =>
  orm
    .select()
    .from(attempts)
    .where(eq(attempts.id, given('id')))
    .for('update'),
);

/** Every change to an attempt or its items begins here. With `userId`, it must be theirs. */
export async function lockAttempt(id: string, userId?: string): Promise<Attempt> {
  const [attempt] = await selectLocked().execute({ id });
  if (attempt && (!userId || attempt.userId === userId)) return attempt;
  // The reason lets a device give up its unsent answers, which a proxy's 404 must not.
  throw notFound(MISSING, { reason: 'attempt-missing' });
}

const selectFree = prepared((orm) =>
  orm
    .select()
    .from(attempts)
    .where(isInGiven(attempts.id, 'ids'))
    .for('update', { skipLocked: true }),
);

/** Locks those that need no waiting, whoever's they are. */
export const lockFreeAttempts = (ids: string[]): Promise<Attempt[]> =>
  selectFree().execute({ ids });

const prepareUpdate = (names: string[]) =>
  prepared((orm) =>
    orm
      .update(attempts)
      .set(Object.fromEntries(names.map((name) => [name, sql`${given(name)}`])))
      .where(eq(attempts.id, given('id')))
      .returning(),
  );

/** By the columns that they change, of which callers have only a few sets. */
const updates = new Map<string, ReturnType<typeof prepareUpdate>>();

export async function updateAttempt(id: string, changes: Partial<Attempt>): Promise<Attempt> {
  const names = Object.keys(changes);
  const update = updates.get(names.join()) ?? prepareUpdate(names);
  updates.set(names.join(), update);
  return onlyRow(await update().execute({ ...changes, id }));
}

const selectOpen = prepared((orm) =>
  orm
    .select({ id: attempts.id, paperId: attempts.paperId, closesAt: attempts.closesAt })
    .from(attempts)
    .where(and(eq(attempts.userId, given('userId')), eq(attempts.state, 'open'))),
);

/** Those that a person can still answer. Asked by person alone, it does not slow as a hall fills. */
export async function listOpenAttempts(
  userId: string,
): Promise<Pick<Attempt, 'id' | 'paperId' | 'closesAt'>[]> {
  return (await selectOpen().execute({ userId })).filter(({ closesAt }) => !hasPassed(closesAt));
}

const PROGRESS = ['activeAt', 'position', 'answeredCount', 'rightCount', 'hasLateAnswers'] as const;
const PROGRESS_ROW = ['id' as const, ...PROGRESS];

/** The list of ids keeps it on the index: PostgreSQL takes the JSON for 100 rows, however few it has. */
const updateProgress = prepared((orm) =>
  orm
    .update(attempts)
    .set(Object.fromEntries(PROGRESS.map((name) => [name, sql`given.${sql.identifier(name)}`])))
    .from(givenRecords(Object.fromEntries(PROGRESS_ROW.map((name) => [name, attempts[name]]))))
    .where(and(isInGiven(attempts.id, 'ids'), eq(attempts.id, sql`given.id`))),
);

/** Writes those of the attempts' columns that answering changes. */
export async function saveProgress(some: Attempt[]): Promise<void> {
  if (some.length === 0) return;
  const ids = some.map(({ id }) => id);
  await updateProgress().execute({ ids, rows: JSON.stringify(some, PROGRESS_ROW) });
}

const itemsWhere = (condition?: SQL) =>
  prepared((orm) =>
    orm
      .select()
      .from(attemptItems)
      .where(and(eq(attemptItems.attemptId, given('attemptId')), condition))
      .orderBy(attemptItems.position),
  );
const selectAllItems = itemsWhere();
const selectSomeItems = itemsWhere(isInGiven(attemptItems.position, 'positions'));

/** In order: all of them, or those at `positions`. */
export function readItems(attemptId: string, positions?: number[]): Promise<AttemptItem[]> {
  return (positions ? selectSomeItems : selectAllItems)().execute({ attemptId, positions });
}

const selectItemsAt = prepared((orm) => {
  const { attemptId, position } = attemptItems;
  const places = givenRecords({ attemptId, position });
  return orm
    .select()
    .from(attemptItems)
    .where(sql`(${attemptId}, ${position}) in (select * from ${places})`);
});

/** Items of several attempts, in no order. */
export function readItemsAt(
  places: Pick<AttemptItem, 'attemptId' | 'position'>[],
): Promise<AttemptItem[]> {
  return selectItemsAt().execute({ rows: JSON.stringify(places) });
}

const upsertItems = prepared((orm) => {
  const { schoolId, attemptId, position } = attemptItems;
  const newValues = Object.keys(getTableColumns(attemptItems)).map(
    (name) => [name, sql`excluded.${sql.identifier(toSnakeCase(name))}`] as const,
  );
  return orm
    .insert(attemptItems)
    .select(givenRows(attemptItems))
    .onConflictDoUpdate({
      target: [schoolId, attemptId, position],
      set: Object.fromEntries(newValues),
    });
});

/** Writes new or changed items, whole, in one statement. */
export async function saveItems(items: (typeof attemptItems.$inferInsert)[]): Promise<void> {
  if (items.length > 0) await upsertItems().execute({ rows: JSON.stringify(items) });
}

const updateVerdicts = prepared((orm) =>
  orm
    .update(attemptItems)
    .set({ outcome: sql`verdict.outcome`, score: sql`verdict.score` })
    .from(
      sql`unnest(${given('positions')}::int[], ${given('outcomes')}::text[], ${given('scores')}::numeric[])
        as verdict(position, outcome, score)`,
    )
    .where(
      and(
        eq(attemptItems.attemptId, given('attemptId')),
        eq(attemptItems.position, sql`verdict.position`),
      ),
    ),
);

/** Writes only the outcomes and scores, which for a whole paper is far less than `saveItems` sends. */
export async function saveVerdicts(attemptId: string, items: AttemptItem[]): Promise<void> {
  if (items.length === 0) return;
  await updateVerdicts().execute({
    attemptId,
    positions: items.map(({ position }) => position),
    outcomes: items.map(({ outcome }) => outcome),
    scores: items.map(({ score }) => score),
  });
}

export const hasPassed = (instant: Date | null): boolean => instant !== null && instant <= now();

export function standingOf({ state, epoch, deadlineAt, closesAt }: Attempt): Standing {
  return {
    state: state === 'open' && hasPassed(deadlineAt) ? 'closing' : state,
    epoch,
    serverTime: now().toISOString(),
    deadlineAt: deadlineAt?.toISOString() ?? null,
    closesAt: closesAt?.toISOString() ?? null,
  };
}
