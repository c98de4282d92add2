import type { RosterPreview, RosterRow } from '@contract/rosters';
import { saveSpreadsheet } from '../lib/spreadsheet';

const TEMPLATE_HEADERS = [
  '手机号（必填）',
  '姓名',
  '课程（多门用、隔开）',
  '有效期至（年-月-日，或永久）',
  '标签',
];

export const saveTemplate = (): Promise<void> =>
  saveSpreadsheet('学员名单模板', TEMPLATE_HEADERS, []);

export function placeOf({ sheets }: RosterPreview, { sheet, number }: RosterRow): string {
  const sheetName = sheets.length > 1 ? `${sheets[sheet]?.name} ` : '';
  return `${sheetName}第 ${number} 行`;
}

const FIELD_HEADERS = [
  ['phone', '手机号'],
  ['name', '姓名'],
  ['courses', '课程'],
  ['expiry', '有效期至'],
  ['tags', '标签'],
] as const;

/** Under standard headers, whatever each sheet had, so that the corrected file imports as it is. */
export function saveRejectedRows(preview: RosterPreview): Promise<void> {
  const rows = preview.rows.flatMap((row) => {
    if (row.outcome !== 'rejected') return [];
    const columns = preview.sheets[row.sheet]?.columns;
    const values = FIELD_HEADERS.map(([field]) =>
      row.cells.filter((cell, column) => cell && columns?.[column]?.field === field).join('、'),
    );
    return [[...values, placeOf(preview, row), row.reason]];
  });
  const headers = [...FIELD_HEADERS.map(([, header]) => header), '原位置', '原因'];
  return saveSpreadsheet('不能导入的行', headers, rows);
}
