import { and, eq, lt, type SQL } from 'drizzle-orm';
import { db, now } from '@server/runtime/context';
import { lockName, onlyRow } from '@server/runtime/database/queries';
import type { Content, ContentKind } from './kinds';
import { submissions, type Submission } from './tables';

type Subject = Pick<Submission, 'kind' | 'subjectId'>;

const isAbout = ({ kind, subjectId }: Subject): SQL | undefined =>
  and(eq(submissions.kind, kind), eq(submissions.subjectId, subjectId));

/** By record and not by kind, since the kinds of one record write to the same row. */
const lockSubject = ({ subjectId }: { subjectId: string }): Promise<void> =>
  lockName(`moderation:${subjectId}`);

/** Takes a place in line before the checks start, so that a slow one cannot undo a later one. */
export async function openSubmission(kind: ContentKind, content: Content): Promise<Submission> {
  // The id is made under the lock, so that ids are in the order in which rows become visible.
  await lockSubject(content);
  const row = { ...content, kind: kind.name, state: 'checking' } as const;
  return onlyRow(await db().insert(submissions).values(row).returning());
}

/** The submission as it is now, which nobody else can change until the transaction ends. */
export async function holdSubmission(submission: Submission): Promise<Submission | undefined> {
  await lockSubject(submission);
  const [held] = await db().select().from(submissions).where(eq(submissions.id, submission.id));
  return held;
}

export async function updateSubmission(id: string, changes: Partial<Submission>): Promise<void> {
  await db().update(submissions).set(changes).where(eq(submissions.id, id));
}

export async function forgetSubmission(id: string): Promise<void> {
  await db().delete(submissions).where(eq(submissions.id, id));
}

async function supersede(which: SQL | undefined): Promise<void> {
  await db()
    .delete(submissions)
    .where(and(which, eq(submissions.state, 'checking')));
  await db()
    .update(submissions)
    .set({ state: 'superseded', decidedAt: now() })
    .where(and(which, eq(submissions.state, 'waiting')));
}

/** Hold the submission first. */
export function supersedeEarlier(submission: Submission): Promise<void> {
  return supersede(and(isAbout(submission), lt(submissions.id, submission.id)));
}

/** Takes a record's content out of the queue, as when its author clears or deletes it. */
export async function withdrawContent(kind: ContentKind, subjectId: string): Promise<void> {
  const subject = { kind: kind.name, subjectId };
  await lockSubject(subject);
  await supersede(isAbout(subject));
}

/** What waits for this record, so that its author can be shown it. */
export async function findWaitingContent(
  kind: ContentKind,
  subjectId: string,
): Promise<Content | undefined> {
  const [waiting] = await db()
    .select()
    .from(submissions)
    .where(and(isAbout({ kind: kind.name, subjectId }), eq(submissions.state, 'waiting')));
  return waiting;
}
