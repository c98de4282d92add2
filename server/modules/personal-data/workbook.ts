import type { Cell } from 'write-excel-file/node';
import { currentSchool, now } from '@server/runtime/context';
import type { ExportSheet, ExportValue } from '@server/runtime/personal-data';
import { schoolTime } from '@server/runtime/time';

const MIN_WIDTH = 10;
const MAX_WIDTH = 60;

type Shown = string | number;

function show(value: ExportValue): Shown {
  if (value instanceof Date) return schoolTime(value).format('YYYY-MM-DD HH:mm:ss');
  if (typeof value === 'boolean') return value ? '是' : '否';
  // XML cannot hold most control characters.
  return typeof value === 'string' ? value.replace(/[^\P{Cc}\n\t]/gu, '') : (value ?? '');
}

/** Texts are text cells, so one that starts with `=` is no formula. */
const cellOf = (value: Shown): Cell =>
  typeof value === 'number' ? { type: Number, value } : { type: String, value, format: '@' };

/** A Chinese character is as wide as two digits. */
function widthOf(values: Shown[]): number {
  const widest = values.reduce<number>(
    (width, value) => Math.max(width, String(value).replace(/\P{ASCII}/gu, '00').length),
    MIN_WIDTH,
  );
  return Math.min(MAX_WIDTH, widest + 2);
}

/** Says whose and of when the file is, and that a kind of data without a sheet has no records. */
function contentsOf(sheets: ExportSheet[]): ExportSheet {
  return {
    title: '目录',
    headings: ['项目', '内容'],
    rows: [
      ['学校', currentSchool().name],
      ['导出时间', now()],
      ...sheets.map(({ title, rows }) => [
        title,
        rows.length > 0 ? `${rows.length} 条` : '没有记录',
      ]),
    ],
  };
}

export async function writeWorkbook(sheets: ExportSheet[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const filled = [contentsOf(sheets), ...sheets.filter(({ rows }) => rows.length > 0)];
  return writeExcelFile(
    filled.map(({ title, headings, rows }) => {
      const shown = rows.map((row) => row.map(show));
      return {
        sheet: title,
        stickyRowsCount: 1,
        columns: headings.map((heading, index) => ({
          width: widthOf([heading, ...shown.map((row) => row[index] ?? '')]),
        })),
        data: [
          headings.map((value): Cell => ({ value, fontWeight: 'bold' })),
          ...shown.map((row) => row.map(cellOf)),
        ],
      };
    }),
  ).toBuffer();
}
