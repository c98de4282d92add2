import {
  boolean,
  date,
  index,
  integer,
  pgTable,
  smallint,
  text,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Skill } from '@contract/resume-parts';
import type { Availability } from '@contract/resumes';
import { accounts } from '@server/modules/accounts';
import { companies } from '@server/modules/companies';
import { files } from '@server/modules/files';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const resumes = pgTable(
  'resumes',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    name: text().notNull(),
    sex: smallint().$type<0 | 1>().notNull(),
    birthday: date().notNull(),
    phone: text().notNull(),
    email: text().notNull().default(''),
    city: text().notNull(),
    education: text().notNull(),
    experience: text().notNull(),
    photoId: uuid(),
    strengths: text().notNull().default(''),
    remarks: text().notNull().default(''),
    availability: text().$type<Availability>().notNull().default('now'),
    isVisible: boolean().notNull(),
    shownCertificateIds: uuid().array().notNull().default([]),
    referrerId: uuid(),
    agentId: uuid(),
    rpId: uuid(),
    createdAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts),
    reference(table, table.photoId, files),
    referenceIndex(table, table.photoId),
    reference(table, table.referrerId, accounts),
    referenceIndex(table, table.referrerId),
    reference(table, table.agentId, accounts),
    referenceIndex(table, table.agentId),
  ],
);
export type StoredResume = typeof resumes.$inferSelect;

const partColumns = () => ({ ...recordColumns(), userId: uuid().notNull() });

const partKeys = (name: string) => (table: Record<'schoolId' | 'id' | 'userId', AnyPgColumn>) => [
  recordKey(table),
  reference(table, table.userId, accounts),
  index(`${name}_by_user`).on(table.schoolId, table.userId),
];

const spanColumns = () => ({ startMonth: text().notNull(), endMonth: text() });

export const wants = pgTable(
  'resume_wants',
  {
    ...partColumns(),
    position: text().notNull(),
    industries: text().array().notNull(),
    city: text().notNull(),
    salaryMinYuan: integer().notNull(),
    salaryMaxYuan: integer().notNull(),
  },
  partKeys('resume_wants'),
);

export const works = pgTable(
  'resume_works',
  {
    ...partColumns(),
    company: text().notNull(),
    title: text().notNull(),
    ...spanColumns(),
    description: text().notNull(),
  },
  partKeys('resume_works'),
);

export const projects = pgTable(
  'resume_projects',
  {
    ...partColumns(),
    name: text().notNull(),
    role: text().notNull(),
    ...spanColumns(),
    description: text().notNull(),
  },
  partKeys('resume_projects'),
);

export const schoolings = pgTable(
  'resume_schoolings',
  {
    ...partColumns(),
    school: text().notNull(),
    major: text().notNull(),
    education: text().notNull(),
    ...spanColumns(),
  },
  partKeys('resume_schoolings'),
);

export const skills = pgTable(
  'resume_skills',
  { ...partColumns(), name: text().notNull(), level: smallint().$type<Skill['level']>().notNull() },
  partKeys('resume_skills'),
);

export const qualifications = pgTable(
  'resume_qualifications',
  {
    ...partColumns(),
    type: text().notNull(),
    name: text().notNull(),
    obtainedMonth: text().notNull(),
    photoId: uuid(),
  },
  (table) => [...partKeys('resume_qualifications')(table), reference(table, table.photoId, files)],
);

/** Each has the id of its file. */
export const attachments = pgTable('resume_attachments', partColumns(), (table) => [
  ...partKeys('resume_attachments')(table),
  reference(table, table.id, files),
]);

const towardsCompany = <Name extends string>(name: Name) =>
  pgTable(
    name,
    {
      schoolId: schoolId(),
      userId: uuid().notNull(),
      companyId: uuid().notNull(),
      at: instant().notNull().$defaultFn(now),
    },
    (table) => [
      schoolKey(table, table.userId, table.companyId),
      reference(table, table.userId, accounts),
      reference(table, table.companyId, companies),
    ],
  );

export const hidings = towardsCompany('resume_hidings');

/** When each company last read a person's resume. */
export const viewings = towardsCompany('resume_viewings');
