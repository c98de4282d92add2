import {
  formatClock,
  formatDateTime,
  formatDuration,
  formatRecentTime,
  formatRelativeTime,
  recentDays,
} from '@app/lib/format-time';
import { stored } from '@app/lib/stored-state';
import { DAY_MS, hasPassed, HOUR_MS, MINUTE_MS, windowStatus } from '@app/lib/time';

const now = Date.parse('2027-03-01T16:30:00Z');

afterEach(() => stored.tenantInfo.set(null));

test('a time reads as the school’s clock, whether it is text, milliseconds or seconds', () => {
  const texts = ['2027-03-01T16:30:00.000Z', now, now / 1000, String(now / 1000)].map(
    formatDateTime,
  );
  expect(texts).toEqual(Array(4).fill('2027-03-02 00:30'));
});

test('a school in another zone follows its summer time', () => {
  stored.tenantInfo.set({ name: '海外校区', timeZone: 'America/New_York' });
  expect(formatDateTime('2027-01-01T12:00:00Z')).toBe('2027-01-01 07:00');
  expect(formatDateTime('2027-07-01T12:00:00Z')).toBe('2027-07-01 08:00');
});

test.each([
  [-MINUTE_MS, '刚刚', '刚刚'],
  [30_000, '刚刚', '1分钟前'],
  [5 * MINUTE_MS, '5分钟前', '5分钟前'],
  [HOUR_MS, '1小时前', '1小时前'],
  [DAY_MS, '1天前', '1天前'],
  [2 * DAY_MS, '2天前', '2027-02-28'],
  [30 * DAY_MS, '2027-01-31', '2027-01-31'],
])('%d ms ago is %s in a feed and %s in messages', (elapsedMs, relative, recent) => {
  expect(formatRelativeTime(now - elapsedMs, { now })).toBe(relative);
  expect(formatRecentTime(now - elapsedMs, now)).toBe(recent);
});

test('a distant time can be told in months and years', () => {
  const ago = (days) => formatRelativeTime(now - days * DAY_MS, { now, distant: 'ago' });
  expect([30, 365].map(ago)).toEqual(['1个月前', '1年前']);
});

test('lengths read as a clock or in words', () => {
  expect([-1, 307.9, 3907].map(formatClock)).toEqual(['00:00', '05:07', '1:05:07']);
  expect([45, 720, 7200, 3900].map(formatDuration)).toEqual([
    '45秒',
    '12分钟',
    '2小时',
    '1小时5分钟',
  ]);
});

test('a period includes its start, excludes its end, and has ended when a time is missing', () => {
  const periods = [
    [now, now + 1],
    [now + 1, now + 2],
    [now - 1, now],
    [null, now + 1],
    [now, null],
  ];
  expect(periods.map(([start, end]) => windowStatus(start, end, now))).toEqual([0, 1, 2, 2, 2]);
  expect([undefined, now, now + 1].map((time) => hasPassed(time, now))).toEqual([
    true,
    true,
    false,
  ]);
});

test('the last week and month end on the school’s today', () => {
  expect(recentDays('week', now)).toEqual({ from: '2027-02-24', to: '2027-03-02' });
  expect(recentDays('month', now).from).toBe('2027-02-01');
});
