import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  numeric,
  pgTable,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { AttemptKind, KeyRule, Outcome, ScoringRules } from '@contract/attempts';
import { accounts } from '@server/modules/accounts';
import { questionVersions } from '@server/modules/questions';
import {
  inheritedSchoolId,
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolKey,
} from '@server/runtime/database/columns';

export const marksColumn = () => numeric({ precision: 9, scale: 2, mode: 'number' });

export const scoringColumns = () => ({
  multipleCredit: text().$type<ScoringRules['multipleCredit']>().notNull().default('none'),
  multipleCreditMarks: marksColumn().notNull().default(0),
  blankCredit: text().$type<ScoringRules['blankCredit']>().notNull().default('share'),
});

/** One person's go at a set of questions, under the rules that held when it began. */
export const attempts = pgTable(
  'attempts',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    kind: text().$type<AttemptKind>().notNull(),
    /** The paper, round, chapter, point or daily set that its kind names. */
    sourceId: uuid(),
    /** Set for an exam. No foreign key, since papers build on this module. */
    paperId: uuid(),
    subjectId: uuid(),
    title: text().notNull(),
    keyRule: text().$type<KeyRule>().notNull(),
    /** Keys are hidden before this, whatever the rule. */
    keysAt: instant(),
    ...scoringColumns(),
    essayMarker: text().$type<'teacher' | 'self'>().notNull(),
    deadlineAt: instant(),
    closesAt: instant(),
    state: text().$type<'open' | 'marking' | 'graded'>().notNull().default('open'),
    epoch: integer().notNull().default(0),
    deviceId: text(),
    position: integer().notNull().default(0),
    activeAt: instant().notNull(),
    handedInAt: instant(),
    handedInBy: text().$type<'learner' | 'deadline'>(),
    durationMs: integer(),
    itemCount: integer().notNull(),
    answeredCount: integer().notNull().default(0),
    rightCount: integer().notNull().default(0),
    fullMarks: marksColumn().notNull(),
    /** Null until handed in. While essays wait to be marked, it is the score so far. */
    score: marksColumn(),
    hasLateAnswers: boolean().notNull().default(false),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    index('attempts_by_user').on(table.schoolId, table.userId, table.kind, table.sourceId),
    index('attempts_by_source').on(table.schoolId, table.sourceId, table.state),
    index('attempts_by_paper').on(table.schoolId, table.paperId),
    index('attempts_by_closing_time')
      .on(table.schoolId, table.closesAt)
      .where(sql`${table.state} = 'open'`),
  ],
);
export type Attempt = typeof attempts.$inferSelect;

export const attemptItems = pgTable(
  'attempt_items',
  {
    schoolId: inheritedSchoolId(),
    attemptId: uuid().notNull(),
    position: integer().notNull(),
    questionId: uuid().notNull(),
    /** What was shown. */
    versionId: uuid().notNull(),
    /** What it is marked by: the same, until its key is corrected. */
    keyVersionId: uuid().notNull(),
    passageVersionId: uuid(),
    section: text().notNull(),
    marks: marksColumn().notNull(),
    /** For each option as shown, its index in the question. Null when not shuffled. */
    optionOrder: smallint().array(),

    epoch: integer().notNull().default(0),
    sequence: integer().notNull().default(0),
    /** The response is in the columns that suit the type. Letters are the question's own. */
    letters: text(),
    isTrue: boolean(),
    blankTexts: text().array(),
    essayText: text(),
    photoIds: uuid().array(),
    isFlagged: boolean().notNull().default(false),
    isConfirmed: boolean().notNull().default(false),
    spentMs: integer().notNull().default(0),
    answeredAt: instant(),
    /** It reached the server after the deadline. */
    isLate: boolean().notNull().default(false),

    outcome: text().$type<Outcome>(),
    score: marksColumn().notNull().default(0),
    comment: text().notNull().default(''),
    markerId: uuid(),
  },
  (table) => [
    schoolKey(table, table.attemptId, table.position),
    reference(table, table.attemptId, attempts).onDelete('cascade'),
    // Its version holds the question in place. A key of its own would cost every start a check per item.
    reference(table, table.versionId, questionVersions),
    reference(table, table.markerId, accounts),
    referenceIndex(table, table.markerId),
    index('attempt_items_by_question').on(table.schoolId, table.questionId),
    index('attempt_items_by_version').on(table.schoolId, table.versionId),
    // A ranking looks up every attempt's marked essays, and must not read its other items.
    index('attempt_items_marked')
      .on(table.schoolId, table.attemptId)
      .where(sql`${table.markerId} is not null`),
  ],
);
export type AttemptItem = typeof attemptItems.$inferSelect;
