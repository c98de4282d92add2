import { boolean, text } from 'drizzle-orm/pg-core';
import { instant, recordColumns } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const campaignColumns = () => ({
  ...recordColumns(),
  title: text().notNull(),
  isOn: boolean().notNull(),
  version: versionColumn(),
});

export const scheduledColumns = () => ({
  ...campaignColumns(),
  startsAt: instant().notNull(),
  endsAt: instant().notNull(),
});
