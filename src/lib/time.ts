import { stored } from './stored-state';

/** An ISO instant, a date, or a timestamp in milliseconds or (with ten digits) seconds. */
export type Time = string | number | Date;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const CHINA = { timeZone: 'Asia/Shanghai', offsetMs: 8 * HOUR_MS };

export function toMilliseconds(time: Time): number {
  if (time instanceof Date) return time.getTime();
  if (/^\d{10}$/.test(String(time))) return Number(time) * 1000;
  return /^\d+$/.test(String(time)) ? Number(time) : new Date(time).getTime();
}

/** A date whose UTC fields read as the school's wall clock, wherever the phone is. */
export function schoolClock(time: Time): Date {
  const instant = toMilliseconds(time);
  return new Date(instant + zoneOffsetMs(instant));
}

/** Some mini-program runtimes have no Intl. There, every school keeps China's time. */
function zoneOffsetMs(instant: number): number {
  const timeZone = stored.tenantInfo.get()?.timeZone ?? CHINA.timeZone;
  if (timeZone === CHINA.timeZone || typeof Intl === 'undefined') return CHINA.offsetMs;
  const read = (zone: string): number =>
    Date.parse(
      `${new Date(instant).toLocaleString('en-US', { timeZone: zone }).replace(/\s/g, ' ')} UTC`,
    );
  return read(timeZone) - read('UTC');
}

export const WindowStatus = { inProgress: 0, notStarted: 1, ended: 2 } as const;

/** Where `now` stands in a period that includes its start and excludes its end. */
export function windowStatus(
  start: Time | null | undefined,
  end: Time | null | undefined,
  now: Time = Date.now(),
): (typeof WindowStatus)[keyof typeof WindowStatus] {
  if (!start || hasPassed(end, now)) return WindowStatus.ended;
  return hasPassed(start, now) ? WindowStatus.inProgress : WindowStatus.notStarted;
}

/** The specification's `compareDate`: true when the time is absent or not later than now. */
export function hasPassed(time: Time | null | undefined, now: Time = Date.now()): boolean {
  return !time || toMilliseconds(time) <= toMilliseconds(now);
}
