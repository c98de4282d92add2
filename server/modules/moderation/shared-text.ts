import { eq, sql } from 'drizzle-orm';
import { text, type AnyPgColumn, type PgTable } from 'drizzle-orm/pg-core';
import type { Sharing } from '@contract/shared-text';
import { db, transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { defineContentKind, type ContentKind } from './kinds';
import { moderate, type Draft } from './moderate';
import { withdrawContent } from './submissions';

export const sharingColumns = () => ({
  sharing: text().$type<Sharing['sharing']>().notNull().default('private'),
  rejection: text().notNull().default(''),
});

export const PRIVATE: Sharing = { sharing: 'private', rejection: '' };
export const WAITING: Sharing = { sharing: 'waiting', rejection: '' };
export const PUBLIC: Sharing = { sharing: 'public', rejection: '' };
const rejected = (rejection: string): Sharing => ({ sharing: 'rejected', rejection });
export const TAKEN_DOWN = rejected('已被学校撤下');

interface Submitted {
  subjectId: string;
  text: string;
  imageIds?: string[];
}

interface SharedTextKind {
  name: string;
  label: string;
  scene?: ContentKind['scene'];
  /** Stores the outcome, but only on a record that still waits with this very text. */
  settle(submitted: Submitted, outcome: Sharing): Promise<void>;
}

type SharedTable = PgTable & Record<'id' | keyof Sharing, AnyPgColumn>;

interface SharedText {
  /**
   * Makes a new record and moderates it. `store` inserts it as waiting under the draft's
   * `subjectId`, unless an earlier try did. What is refused at once is not kept, since its author
   * still has it in the form. Call it outside a transaction.
   */
  publish(
    table: SharedTable,
    draft: Draft,
    store: () => Promise<void>,
  ): Promise<Sharing & { id: string }>;
  /** Call it before changing the record, since moderation takes its locks in that order. */
  withdraw(subjectId: string): Promise<void>;
  /** Moderates a record that was saved as waiting. Call it outside a transaction. */
  submit(draft: Draft & Submitted): Promise<Sharing>;
}

async function publish(
  kind: ContentKind,
  ...[table, draft, store]: Parameters<SharedText['publish']>
): Promise<Sharing & { id: string }> {
  const id = draft.subjectId;
  const earlier = await transaction(async () => {
    await lockName(`publishing:${id}`);
    const [found] = await db()
      .select({
        sharing: sql<Sharing['sharing']>`${table.sharing}`,
        rejection: sql<string>`${table.rejection}`,
      })
      .from(table)
      .where(eq(table.id, id));
    if (!found) await store();
    return found;
  });
  if (earlier) return { ...earlier, id };
  try {
    const verdict = await moderate(kind, draft);
    if (verdict.outcome === 'reject') throw invalidField('text', verdict.cause);
    return { ...(verdict.outcome === 'pass' ? PUBLIC : WAITING), id };
  } catch (error) {
    await transaction(() => db().delete(table).where(eq(table.id, id)));
    throw error;
  }
}

/** A text that its record keeps whatever moderation says, and that others see once it passes. */
export function defineSharedText({
  name,
  label,
  scene = 'comment',
  settle,
}: SharedTextKind): SharedText {
  const kind = defineContentKind({
    name,
    label,
    scene,
    approve: (content) => settle(content, PUBLIC),
    reject: (content, reason) => settle(content, rejected(reason)),
  });

  async function submit(draft: Draft & Submitted): Promise<Sharing> {
    const verdict = await moderate(kind, draft).catch(async (error: unknown) => {
      // It never joined the queue, so nothing else would end its wait.
      await transaction(() => settle(draft, PRIVATE));
      throw error;
    });
    if (verdict.outcome !== 'reject') return verdict.outcome === 'pass' ? PUBLIC : WAITING;
    await transaction(() => settle(draft, rejected(verdict.cause)));
    return rejected(verdict.cause);
  }

  return {
    submit,
    publish: (...parts) => publish(kind, ...parts),
    withdraw: (subjectId) => withdrawContent(kind, subjectId),
  };
}
