import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import { currentSchool, now } from './context';

dayjs.extend(utc);
dayjs.extend(timezone);

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const DAY_FORMAT = 'YYYY-MM-DD';

export function fromNow(durationMs: number): Date {
  return new Date(now().getTime() + durationMs);
}

/** An instant as the school's wall clock shows it. */
export function schoolTime(instant: Date = now()): Dayjs {
  return dayjs(instant).tz(currentSchool().timeZone);
}

/** By zone. Building one is slow, and dayjs does so for each conversion. */
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The school's calendar day at an instant, such as `2026-05-09`. */
export function schoolDay(instant: Date = now()): string {
  const { timeZone } = currentSchool();
  // Sweden writes its dates as ISO 8601 does.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(instant);
}

/** An instant as a sentence shows it, such as `2026-05-09 09:00`. Empty for none. */
export function showMinute(instant: string | null): string {
  return instant ? schoolTime(new Date(instant)).format('YYYY-MM-DD HH:mm') : '';
}

export function startOfSchoolDay(day: string): Date {
  return dayjs.tz(day, currentSchool().timeZone).toDate();
}

export function addDays(day: string, days: number): string {
  return dayjs.utc(day).add(days, 'day').format(DAY_FORMAT);
}

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (day: string): number => dayjs.utc(day).day() || 7;

export const mondayOf = (day: string): string => addDays(day, 1 - weekdayOf(day));

export const daysBetween = (from: string, to: string): number =>
  dayjs.utc(to).diff(dayjs.utc(from), 'day');

/** Each day from the first to the last. */
export function listDays(first: string, last: string): string[] {
  const length = Math.max(0, daysBetween(first, last) + 1);
  return Array.from({ length }, (_, index) => addDays(first, index));
}

/** The first and the last day of a month that is written `2027-03`. */
export function spanOfMonth(month: string): { from: string; to: string } {
  const from = `${month}-01`;
  return { from, to: dayjs.utc(from).endOf('month').format(DAY_FORMAT) };
}

/** When the school's wall clock shows a time, such as `20:00`, on a day. */
export function atSchoolTime(day: string, time: string): Date {
  return dayjs.tz(`${day} ${time}`, currentSchool().timeZone).toDate();
}
