import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { campuses } from '@server/modules/campuses';
import { files } from '@server/modules/files';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** It shares the id of its owner's account. */
export const businessCards = pgTable(
  'business_cards',
  {
    schoolId: schoolId(),
    id: uuid().notNull(),
    title: text().notNull(),
    intro: text().notNull(),
    phone: text().notNull(),
    wechatQrId: uuid(),
    campusId: uuid(),
    isAdviser: boolean().notNull(),
    weight: integer().notNull(),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.id, accounts),
    reference(table, table.wechatQrId, files),
    reference(table, table.campusId, campuses),
  ],
);

export const cardVisitors = pgTable(
  'card_visitors',
  {
    schoolId: schoolId(),
    cardId: uuid().notNull(),
    userId: uuid().notNull(),
    isPraised: boolean().notNull().default(false),
  },
  (table) => [
    schoolKey(table, table.cardId, table.userId),
    reference(table, table.cardId, businessCards).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
