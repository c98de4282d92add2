import { DAY_MS, HOUR_MS, MINUTE_MS, schoolClock, type Time, toMilliseconds } from './time';

const pad = (number: number): string => String(number).padStart(2, '0');

/** In the school's time zone. The pattern knows `YYYY MM M DD D HH mm ss`. */
export function formatDate(time: Time, pattern = 'YYYY-MM-DD'): string {
  const clock = schoolClock(time);
  const fields: Record<string, string | number> = {
    YYYY: clock.getUTCFullYear(),
    MM: pad(clock.getUTCMonth() + 1),
    M: clock.getUTCMonth() + 1,
    DD: pad(clock.getUTCDate()),
    D: clock.getUTCDate(),
    HH: pad(clock.getUTCHours()),
    mm: pad(clock.getUTCMinutes()),
    ss: pad(clock.getUTCSeconds()),
  };
  return pattern.replace(/YYYY|MM?|DD?|HH|mm|ss/g, (token) => String(fields[token]));
}

export function formatDateTime(time: Time): string {
  return formatDate(time, 'YYYY-MM-DD HH:mm');
}

/** 刚刚, then minutes, hours and days ago. From 30 days on: the date, or months and years ago. */
export function formatRelativeTime(
  time: Time,
  { now = Date.now(), distant = 'date' }: { now?: Time; distant?: 'date' | 'ago' } = {},
): string {
  const elapsedMs = toMilliseconds(now) - toMilliseconds(time);
  const days = Math.floor(elapsedMs / DAY_MS);
  if (elapsedMs < 5 * MINUTE_MS) return '刚刚';
  if (elapsedMs < HOUR_MS) return `${Math.floor(elapsedMs / MINUTE_MS)}分钟前`;
  if (elapsedMs < DAY_MS) return `${Math.floor(elapsedMs / HOUR_MS)}小时前`;
  if (days < 30) return `${days}天前`;
  if (distant === 'date') return formatDate(time);
  return days < 365 ? `${Math.floor(days / 30)}个月前` : `${Math.floor(days / 365)}年前`;
}

/** The finer scale for messages: 刚刚 lasts 30 seconds, and dates begin after two days. */
export function formatRecentTime(time: Time, now: Time = Date.now()): string {
  const elapsedMs = toMilliseconds(now) - toMilliseconds(time);
  if (elapsedMs < 30_000) return '刚刚';
  if (elapsedMs < HOUR_MS) return `${Math.max(1, Math.floor(elapsedMs / MINUTE_MS))}分钟前`;
  return elapsedMs < 2 * DAY_MS ? formatRelativeTime(time, { now }) : formatDate(time);
}

/** A playhead or a lesson's length: `05:07`, or `1:05:07` from an hour on. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const rest = `${pad(Math.floor(whole / 60) % 60)}:${pad(whole % 60)}`;
  return whole < 3600 ? rest : `${Math.floor(whole / 3600)}:${rest}`;
}

/** A length in words: `45秒`, `12分钟`, `2小时` or `1小时5分钟`. */
export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.floor(seconds))}秒`;
  const minutes = Math.floor(seconds / 60) % 60;
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}小时` : ''}${minutes ? `${minutes}分钟` : ''}`;
}

/** The school's days from a week (7 days) or a month (30 days) ago up to today. */
export function recentDays(
  span: 'week' | 'month',
  now: Time = Date.now(),
): { from: string; to: string } {
  const daysBack = span === 'week' ? 6 : 29;
  const first = new Date(schoolClock(now).getTime() - daysBack * DAY_MS);
  return { from: first.toISOString().slice(0, 10), to: formatDate(now) };
}
