import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ReviewState, WordAction } from '@contract/moderation';
import { accounts } from '@server/modules/accounts';
import type { Verdict } from '@server/modules/platforms';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const moderationWords = pgTable(
  'moderation_words',
  {
    ...recordColumns(),
    /** As staff typed it. */
    word: text().notNull(),
    /** As it is matched: see `fold`. */
    folded: text().notNull(),
    action: text().$type<WordAction>().notNull(),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('moderation_words_once').on(table.schoolId, table.folded),
  ],
);

/** Content that is being checked, that waits, or that once waited. */
export const submissions = pgTable(
  'moderation_submissions',
  {
    ...recordColumns(),
    kind: text().notNull(),
    /** No foreign key: each kind has a table of its own. */
    subjectId: uuid().notNull(),
    authorId: uuid().notNull(),
    text: text().notNull(),
    imageIds: uuid().array().notNull(),
    state: text().$type<ReviewState | 'checking'>().notNull(),
    /** Why a person must look at it, in words for staff. */
    causes: text().array().notNull().default([]),
    /** WeChat's names for the image checks that it has yet to answer. */
    pendingTraceIds: text().array().notNull().default([]),
    rejectionReason: text(),
    reviewerName: text(),
    decidedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.authorId, accounts).onDelete('cascade'),
    referenceIndex(table, table.authorId),
    index('moderation_submissions_by_subject').on(table.schoolId, table.subjectId, table.kind),
    index('moderation_submissions_by_state').on(table.schoolId, table.state, table.id),
  ],
);

/** WeChat's verdicts that found nothing waiting, since a submission's other checks may be slower. */
export const earlyVerdicts = pgTable(
  'moderation_early_verdicts',
  {
    schoolId: schoolId(),
    traceId: text().notNull(),
    verdict: text().$type<Verdict>().notNull(),
    arrivedAt: instant().notNull(),
  },
  (table) => [schoolKey(table, table.traceId)],
);

/** People who may not write in the community until `endsAt`. */
export const mutes = pgTable(
  'mutes',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    reason: text().notNull(),
    endsAt: instant().notNull(),
  },
  (table) => [schoolKey(table, table.userId), reference(table, table.userId, accounts)],
);

export type Submission = typeof submissions.$inferSelect;
