import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import {
  ATTEMPT_LIMITS,
  type AttemptKind,
  type KeyRule,
  type ScoringRules,
  type Started,
} from '@contract/attempts';
import { questions, readVersions } from '@server/modules/questions';
import { db, now } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { isInGiven, prepared } from '@server/runtime/database/prepared';
import { lockName } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { listOpenAttempts, saveItems } from './records';
import { sumMarks } from './scoring';
import { mayShuffleOptions, shuffled } from './shuffling';
import { TRANSIT_ALLOWANCE_MS } from './sync';
import { attempts, type Attempt, type attemptItems } from './tables';

const DEFAULT_MARKS = 1;

export interface PlannedItem {
  /** Never a group: list its children, side by side. */
  questionId: string;
  section?: string;
  marks?: number;
}

export interface AttemptPlan {
  userId: string;
  kind: AttemptKind;
  sourceId?: string;
  paperId?: string;
  subjectId: string | null;
  title: string;
  /** In the order in which they are shown. */
  items: PlannedItem[];
  keyRule: KeyRule;
  keysAt?: Date;
  scoring?: ScoringRules;
  essayMarker?: Attempt['essayMarker'];
  timing?: { deadlineAt: Date; graceMs: number };
  shufflesOptions?: boolean;
}

type NewItem = Omit<typeof attemptItems.$inferInsert, 'attemptId'>;

const selectQuestions = prepared((orm) => {
  const { id, type, groupId, currentVersionId, marks } = questions;
  return orm
    .select({ id, type, groupId, currentVersionId, marks })
    .from(questions)
    .where(isInGiven(id, 'ids'));
});

async function readRows(ids: string[]) {
  const rows = ids.length > 0 ? await selectQuestions().execute({ ids }) : [];
  return new Map(rows.map((row) => [row.id, row]));
}

/** Pins each question to its current version. */
async function layOut({ items, shufflesOptions }: AttemptPlan): Promise<NewItem[]> {
  const rows = await readRows(items.map(({ questionId }) => questionId));
  const groups = await readRows([...rows.values()].flatMap(({ groupId }) => groupId ?? []));
  const versionIds = [...rows.values()].map(({ currentVersionId }) => currentVersionId);
  const versions = await readVersions(shufflesOptions ? versionIds : []);

  return items.map(({ questionId, section = '', marks }, position) => {
    const row = rows.get(questionId);
    if (!row || row.type === 'group') throw new Error(`${questionId} is no question to answer`);
    const body = versions.get(row.currentVersionId);
    return {
      position,
      questionId,
      versionId: row.currentVersionId,
      keyVersionId: row.currentVersionId,
      passageVersionId: groups.get(row.groupId ?? '')?.currentVersionId,
      section,
      marks: marks ?? row.marks ?? DEFAULT_MARKS,
      optionOrder: body && mayShuffleOptions(body) ? shuffled([...body.options.keys()]) : null,
    };
  });
}

/** The caller has checked that the person may see these questions. */
export async function startAttempt(plan: AttemptPlan): Promise<Started> {
  if (plan.items.length === 0) throw conflict('这里还没有可以练习的题目');
  if (plan.items.length > ATTEMPT_LIMITS.items) {
    throw conflict(`一次最多作答 ${ATTEMPT_LIMITS.items} 道题`);
  }
  const items = await layOut(plan);
  const { userId, kind, sourceId, paperId, subjectId, title, keyRule, keysAt, timing } = plan;
  const graceMs = Math.max(timing?.graceMs ?? 0, TRANSIT_ALLOWANCE_MS);
  const attemptId = newId();
  const insertion = db()
    .insert(attempts)
    .values({
      id: attemptId,
      ...{ userId, kind, sourceId, paperId, subjectId, title, keyRule, keysAt },
      multipleCredit: plan.scoring?.multipleCredit,
      multipleCreditMarks: plan.scoring?.multipleCreditMarks,
      blankCredit: plan.scoring?.blankCredit,
      essayMarker: plan.essayMarker ?? 'self',
      deadlineAt: timing?.deadlineAt,
      closesAt: timing && new Date(timing.deadlineAt.getTime() + graceMs),
      activeAt: now(),
      itemCount: items.length,
      fullMarks: sumMarks(items.map(({ marks }) => marks)),
    });
  await Promise.all([
    insertion.execute(),
    saveItems(items.map((item) => ({ ...item, attemptId }))),
  ]);
  return { attemptId, keyRule };
}

/**
 * The person's unfinished attempt at something. Until the transaction ends no other can ask, so a
 * caller that finds none may start one without two devices each getting their own.
 * `condition` narrows the search, where one source has several kinds of set.
 */
export async function claimOpenAttempt(
  userId: string,
  kind: AttemptKind,
  sourceId: string,
  condition?: SQL,
): Promise<Started | undefined> {
  const [, unfinished] = await Promise.all([
    lockName(`attempt:${userId}:${kind}:${sourceId}`),
    listOpenAttempts(userId),
  ]);
  const ids = unfinished.map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const [open] = await db()
    .select({ attemptId: attempts.id, keyRule: attempts.keyRule })
    .from(attempts)
    .where(
      and(
        inArray(attempts.id, ids),
        eq(attempts.kind, kind),
        eq(attempts.sourceId, sourceId),
        eq(attempts.state, 'open'),
        condition,
      ),
    )
    .orderBy(desc(attempts.id))
    .limit(1);
  return open;
}
