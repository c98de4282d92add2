import { boolean, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { schoolId, schoolKey } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** One row per school. */
export const schoolSettings = pgTable(
  'school_settings',
  {
    schoolId: schoolId(),
    logoId: uuid(),
    companyName: text().notNull().default(''),
    businessLicence: text().notNull().default(''),
    icpNumber: text().notNull().default(''),
    policeNumber: text().notNull().default(''),
    servicePhone: text().notNull().default(''),
    showsPricesInCoins: boolean().notNull().default(false),
    trustedHosts: text().array().notNull().default([]),
    /** How many devices one account may be logged in on. Null for any number. */
    maxDevices: smallint(),
    version: versionColumn(),
  },
  (table) => [schoolKey(table)],
);

/** A feature is on unless it has a row here. */
export const disabledFeatures = pgTable(
  'disabled_features',
  {
    schoolId: schoolId(),
    feature: text().$type<FeatureSwitch>().notNull(),
    platform: text().$type<Platform>().notNull(),
  },
  (table) => [schoolKey(table, table.feature, table.platform)],
);
