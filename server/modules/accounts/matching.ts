import { eq, or, sql, type SQL } from 'drizzle-orm';
import { containsText } from '@server/runtime/database/queries';
import { accounts } from './tables';

/** As a phone is pasted from a chat or an address book: full-width, grouped, or after +86. */
const digitsOf = (keyword: string): string =>
  keyword.normalize('NFKC').replace(/[\s-]/g, '').replace(/^\+86/, '');

/**
 * The condition on `accounts` for a name, phone or student number. Someone who may not see phones
 * must give a whole one, or they could find its hidden digits one at a time.
 */
export function matchesKeyword(keyword: string, seesPhones: boolean): SQL | undefined {
  const byName = containsText(accounts.name, keyword);
  const digits = digitsOf(keyword);
  if (!/^\d+$/.test(digits)) return byName;
  return or(
    byName,
    seesPhones ? containsText(accounts.phone, digits) : eq(accounts.phone, digits),
    sql`${accounts.studentNumber}::text = ${digits}`,
  );
}
