import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';

dayjs.extend(utc);
dayjs.extend(timezone);

export const DAY_FORMAT = 'YYYY-MM-DD';
export const MINUTE_FORMAT = 'YYYY-MM-DD HH:mm';

/** Staff read and type times as the school's wall clock shows them, wherever their computer is. */
export function setSchoolTimeZone(timeZone: string): void {
  dayjs.tz.setDefault(timeZone);
}

export const schoolTime = (instant?: string): Dayjs => dayjs(instant).tz();

export const formatDay = (instant: string | null): string =>
  instant ? schoolTime(instant).format(DAY_FORMAT) : '';

export const formatTime = (instant: string | null): string =>
  instant ? schoolTime(instant).format(MINUTE_FORMAT) : '';

export const formatYuan = (fen: number): string => `¥${(fen / 100).toFixed(2)}`;

/** A length of time in words, such as 2 小时 5 分钟. */
export function formatSpan(durationMs: number): string {
  const seconds = Math.round(durationMs / 1000);
  if (seconds < 60) return `${seconds} 秒`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} 分钟`;
  const hours = `${Math.floor(minutes / 60)} 小时`;
  return minutes % 60 === 0 ? hours : `${hours} ${minutes % 60} 分钟`;
}

const SIZE_UNITS = ['KB', 'MB', 'GB'];

export function formatBytes(bytes: number): string {
  const step = Math.max(
    0,
    SIZE_UNITS.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
  );
  // A file of a few bytes must not look empty.
  const amount = Math.max(bytes / 1024 ** (step + 1), bytes > 0 ? 0.1 : 0);
  return `${amount.toFixed(1)} ${SIZE_UNITS[step] ?? ''}`;
}
