import type { Validity } from '@contract/products';
import { now } from '@server/runtime/context';
import { addDays, DAY_MS, fromNow, schoolDay, startOfSchoolDay } from '@server/runtime/time';

/** The first instant after a day in the school's time zone. */
export function endOfLastDay(lastDay: string): Date {
  return startOfSchoolDay(addDays(lastDay, 1));
}

/** When access that starts now would end. Null if it never would. */
export function expiryUnder({ validDays, validUntil }: Validity): Date | null {
  if (validUntil) return endOfLastDay(validUntil);
  return validDays ? fromNow(validDays * DAY_MS) : null;
}

/** Whether access that starts now would already be over. */
export function hasLapsed(validity: Validity): boolean {
  const expiry = expiryUnder(validity);
  return expiry !== null && expiry <= now();
}

/** The school's day that holds the last moment before an expiry. */
export function lastDayBefore(expiresAt: Date): string {
  return schoolDay(new Date(expiresAt.getTime() - 1));
}
