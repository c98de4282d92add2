import { and, sql, type SQL } from 'drizzle-orm';
import { containsText } from '@server/runtime/database/queries';
import { readAccount } from './accounts';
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

/**
 * A search of the stored names would uncover the masked digits one at a time. It comes first all the
 * same, to spare most names the masking.
 */
export const publicNameHolds = (text: string): SQL | undefined =>
  and(
    text.includes('*') ? undefined : containsText(accounts.name, text),
    containsText(publicNameSql(), text),
  );

export async function readPublicName(userId: string): Promise<string> {
  return publicName((await readAccount(userId)).name);
}
