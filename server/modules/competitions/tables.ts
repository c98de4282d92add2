import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { CompetitionState } from '@contract/competitions-staff';
import { accounts } from '@server/modules/accounts';
import { courses } from '@server/modules/courses';
import { papers } from '@server/modules/papers';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const competitions = pgTable(
  'competitions',
  {
    ...recordColumns(),
    title: text().notNull(),
    summary: text().notNull(),
    html: text().notNull(),
    state: text().$type<CompetitionState>().notNull().default('draft'),
    version: versionColumn(),
  },
  (table) => [recordKey(table)],
);
export type StoredCompetition = typeof competitions.$inferSelect;

export const stages = pgTable(
  'competition_stages',
  {
    ...recordColumns(),
    competitionId: uuid().notNull(),
    name: text().notNull(),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.competitionId, competitions).onDelete('cascade'),
    index('competition_stages_by_competition').on(table.schoolId, table.competitionId),
  ],
);
export type StoredStage = typeof stages.$inferSelect;

export const stageCourses = pgTable(
  'competition_courses',
  {
    schoolId: schoolId(),
    stageId: uuid().notNull(),
    courseId: uuid().notNull(),
    position: integer().notNull(),
  },
  (table) => [
    schoolKey(table, table.stageId, table.courseId),
    reference(table, table.stageId, stages).onDelete('cascade'),
    reference(table, table.courseId, courses).onDelete('cascade'),
  ],
);

/** Its attempts have the kind `competition` and its id as their source. */
export const rounds = pgTable(
  'competition_rounds',
  {
    ...recordColumns(),
    stageId: uuid().notNull(),
    name: text().notNull(),
    paperId: uuid().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.stageId, stages).onDelete('cascade'),
    // No cascade: this is what keeps the paper from being deleted.
    reference(table, table.paperId, papers),
    index('competition_rounds_by_stage').on(table.schoolId, table.stageId),
  ],
);

export const groups = pgTable(
  'competition_groups',
  {
    ...recordColumns(),
    roundId: uuid().notNull(),
    name: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.roundId, rounds).onDelete('cascade'),
    index('competition_groups_by_round').on(table.schoolId, table.roundId),
  ],
);

export const entrants = pgTable(
  'competition_entrants',
  {
    schoolId: schoolId(),
    competitionId: uuid().notNull(),
    userId: uuid().notNull(),
    joinedAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.competitionId, table.userId),
    reference(table, table.competitionId, competitions).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('competition_entrants_by_user').on(table.schoolId, table.userId),
  ],
);

export const groupMembers = pgTable(
  'competition_group_members',
  {
    schoolId: schoolId(),
    roundId: uuid().notNull(),
    userId: uuid().notNull(),
    groupId: uuid().notNull(),
  },
  (table) => [
    schoolKey(table, table.roundId, table.userId),
    reference(table, table.groupId, groups).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('competition_group_members_by_group').on(table.schoolId, table.groupId),
    index('competition_group_members_by_user').on(table.schoolId, table.userId),
  ],
);
