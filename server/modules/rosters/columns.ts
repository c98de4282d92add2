import type { RosterField, RosterSheet } from '@contract/rosters';
import { badRequest } from '@server/runtime/errors';
import type { Sheet, SheetRow } from '@server/runtime/spreadsheets';
import { findPhone } from './phones';

const SEARCHED_ROWS = 50;
const MAX_COLUMNS = 100;

/** Of two columns for one value, the one that matches an earlier pattern is used. */
const MEANINGS: [RosterField, RegExp][] = [
  ['phone', /^(学员|学生|用户|本人)?(手机(号码?)?|mobile(phone|number)?|phone(number)?)$/],
  ['phone', /^(学员|学生|用户|本人)?(联系|移动)?(电话|手机|方式|号码|tel|telephone)(号码?)?$/],
  ['phone', /^.{0,4}(手机|电话)(号码?)?$/],
  ['name', /^((学员|学生|用户|真实)?(姓名|名字)|(full)?name)$/],
  ['name', /^(学员|学生|昵称)(名称)?$/],
  ['courses', /^((开通|报名|所报|报读|购买|已购|所购)?课程(名称?)?\d*|courses?)$/],
  ['expiry', /^((课程)?(到期|截止|过期|有效期)(至|到|限|截止)?(日期?|时间)?|expiry|expires)$/],
  ['tags', /^((学员|所在|所属)?(标签|班级|分组)(名称)?\d*|tags?|class)$/],
];

const SINGLE_FIELDS: RosterField[] = ['phone', 'name', 'expiry'];

/** Headers carry stars and hints, as in `*手机号码（必填）`. */
function rankOf(header: string): number {
  const words = header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[(【[][^)】\]]{0,100}[)】\]]|必填|选填|[\s*:_]/g, '')
    .split('/');
  return MEANINGS.findIndex(([, pattern]) => words.some((word) => pattern.test(word)));
}

function fieldsOf(headers: string[]): RosterField[] {
  const ranks = headers.slice(0, MAX_COLUMNS).map(rankOf);
  const fields = ranks.map((): RosterField => 'ignored');
  for (const [rank, [field]] of MEANINGS.entries()) {
    for (const [column, columnRank] of ranks.entries()) {
      const isTaken = SINGLE_FIELDS.includes(field) && fields.includes(field);
      if (columnRank === rank && !isTaken) fields[column] = field;
    }
  }
  return fields;
}

/** The first of the rows that name the most fields. A row with a phone number is no header. */
function findHeader(rows: SheetRow[]): SheetRow | undefined {
  const scores = rows.map(({ cells }) =>
    cells.some(findPhone) ? 0 : fieldsOf(cells).filter((field) => field !== 'ignored').length,
  );
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}

export interface Layout extends RosterSheet {
  /** The rows below the header, without its repeats on each printed page. */
  rows: SheetRow[];
}

export const hasPhoneColumn = ({ columns }: RosterSheet): boolean =>
  columns.some(({ field }) => field === 'phone');

/** Finds what each column means. Under an unknown header, or none, phones show by their look. */
export function findLayout(sheet: Sheet): Layout {
  const header = findHeader(sheet.rows.slice(0, SEARCHED_ROWS));
  const headers = header?.cells ?? [];
  const rows = sheet.rows.filter(
    ({ number, cells }) => number > (header?.number ?? 0) && cells.join() !== headers.join(),
  );
  const sample = rows.slice(0, SEARCHED_ROWS).map(({ cells }) => cells);
  const fields = fieldsOf(headers);
  if (!fields.includes('phone')) {
    const phoneColumn = sample.map((cells) => cells.findIndex(findPhone)).find((at) => at >= 0);
    if (phoneColumn !== undefined) fields[phoneColumn] = 'phone';
  }
  const width = Math.max(headers.length, ...sample.map((cells) => cells.length));
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) => ({
    header: headers[column] ?? '',
    example: sample.find((cells) => cells[column])?.[column] ?? '',
    field: fields[column] ?? 'ignored',
  }));
  return { name: sheet.name, headerRow: header?.number ?? null, columns, rows };
}

export function correctLayout(layout: Layout, fields: RosterField[] = []): Layout {
  const columns = layout.columns.map((one, at) => ({ ...one, field: fields[at] ?? one.field }));
  return { ...layout, columns };
}

export function assertHasPhoneColumn(layouts: Layout[]): void {
  if (layouts.some(hasPhoneColumn)) return;
  const headed = layouts.find(({ headerRow }) => headerRow !== null);
  const headers = headed?.columns.map(({ header }) => header).filter(Boolean);
  const seen = headed ? `第 ${headed.headerRow} 行的表头是：${headers?.join('、')}。` : '';
  throw badRequest(`没有找到手机号这一列。${seen}学员用手机号登录，请加上“手机号”列后再导入`);
}
