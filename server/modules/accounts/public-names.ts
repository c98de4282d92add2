import { sql, type SQL } from 'drizzle-orm';
import { accounts } from './tables';

/** Some people use their phone number as their name, and others must not see it. */
export const publicName = (name: string): string =>
  name.replace(/(1\d{2})\d{4}(\d{4})/g, '$1****$2');

/** Selects an `Author` from a query that has joined `accounts`. */
export const authorColumns = () => ({
  name: sql`${accounts.name}`.mapWith(publicName),
  avatarId: accounts.avatarId,
  sex: accounts.sex,
});

/** The same with the account's id, where a name leads to its owner's page. */
export const personColumns = () => ({ id: accounts.id, ...authorColumns() });

export const publicNameSql = (): SQL<string> =>
  sql`regexp_replace(${accounts.name}, '(1[0-9]{2})[0-9]{4}([0-9]{4})', '\\1****\\2', 'g')`;
