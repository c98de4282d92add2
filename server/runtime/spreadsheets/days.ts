import { DAY_MS } from '../time';
import { CellProblem } from './cell-problem';

const EXCEL_EPOCH_MS = Date.UTC(1899, 11, 30);
/** From 1982 to 2119. A smaller number is more likely a count of days or a year. */
const SERIAL_RANGE = { first: 30_000, last: 80_000 };
const MONTH_NAMES = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const TIME =
  /(?:T|\s|(?<=[日号]))\s*(?:[上下]午)?\s*\d{1,2}[:时点][\d:.时分秒]*\s*(?:[AP]M|Z|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})[日号.]?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:\.0+)?$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const NAMED_MONTH = /^(\d{1,2})[- ]([a-z]{3})[a-z]*[- ](\d{4})$/;
const SERIAL = /^\d{5}(\.\d+)?$/;

const dayAt = (timeMs: number): string => new Date(timeMs).toISOString().slice(0, 10);

function calendarDay(cell: string, [year = 0, month = 0, day = 0]: number[]): string {
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month - 1) {
    throw new CellProblem(`日历上没有“${cell}”这一天`);
  }
  return dayAt(date.getTime());
}

/** The day that a cell spells, such as `2027-03-05`. A time of day is dropped. */
export function readDay(cell: string): string {
  const spaced = cell.normalize('NFKC').trim().replace(TIME, '').toLowerCase();
  const text = spaced.replace(/\s/g, '');

  const [, dayOfMonth, monthName = '', namedYear] = NAMED_MONTH.exec(spaced) ?? [];
  const namedMonth = MONTH_NAMES.indexOf(monthName) + 1;
  if (namedMonth > 0) return calendarDay(cell, [namedYear, namedMonth, dayOfMonth].map(Number));

  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) return calendarDay(cell, yearFirst.slice(1).map(Number));

  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [first = 0, second = 0, year = 0] = yearLast.slice(1).map(Number);
    if (first !== second && Math.max(first, second) <= MONTH_NAMES.length) {
      throw new CellProblem(`日期“${cell}”分不清月和日，请按“年-月-日”填写`);
    }
    return calendarDay(cell, [year, Math.min(first, second), Math.max(first, second)]);
  }

  const serial = SERIAL.test(text) ? Math.floor(Number(text)) : 0;
  if (serial >= SERIAL_RANGE.first && serial <= SERIAL_RANGE.last) {
    return dayAt(EXCEL_EPOCH_MS + serial * DAY_MS);
  }
  throw new CellProblem(`看不懂日期“${cell}”，请按“年-月-日”填写，年份写四位`);
}
