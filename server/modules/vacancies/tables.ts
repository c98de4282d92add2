import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { companies, vettingColumns } from '@server/modules/companies';
import { products } from '@server/modules/products';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const vacancies = pgTable(
  'vacancies',
  {
    ...recordColumns(),
    companyId: uuid().notNull(),
    title: text().notNull(),
    position: text().notNull(),
    city: text().notNull(),
    address: text().notNull(),
    salaryMinYuan: integer().notNull(),
    salaryMaxYuan: integer().notNull(),
    headcount: integer().notNull(),
    education: text().notNull(),
    experience: text().notNull(),
    certificateType: text().notNull(),
    description: text().notNull(),
    isUp: boolean().notNull().default(true),
    /** The row stays, for its applications. */
    isDeleted: boolean().notNull().default(false),
    ...vettingColumns(),
    updatedAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    recordKey(table),
    reference(table, table.companyId, companies),
    index('vacancies_by_company').on(table.schoolId, table.companyId),
    index('vacancies_by_time').on(table.schoolId, table.updatedAt),
  ],
);
export type StoredVacancy = typeof vacancies.$inferSelect;

export const vacancyVisits = pgTable(
  'vacancy_visits',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    vacancyId: uuid().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.vacancyId),
    reference(table, table.userId, accounts),
    reference(table, table.vacancyId, vacancies),
  ],
);

/** The courses that prepare for every job of a position. */
export const positionCourses = pgTable(
  'position_courses',
  {
    schoolId: schoolId(),
    position: text().notNull(),
    productId: uuid().notNull(),
    rank: integer().notNull(),
  },
  (table) => [
    schoolKey(table, table.position, table.productId),
    reference(table, table.productId, products).onDelete('cascade'),
  ],
);
