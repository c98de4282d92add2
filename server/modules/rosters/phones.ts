import { phone } from '@contract/common';
import { CellProblem } from '@server/runtime/spreadsheets';

const SCIENTIFIC = /^(\d)[.,]?(\d*)e\+?(\d+)$/i;

/** Null when the cell holds no whole mobile number. */
export function findPhone(cell: string): string | null {
  const text = cell.normalize('NFKC').replace(/[\s'‘’()\p{Pd}]/gu, '');
  const [, first = '', rest = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  const keepsEveryDigit = rest.length === Number(exponent);
  const digits = (keepsEveryDigit ? first + rest : text)
    .replace(/[.,]0{1,2}$/, '')
    .replace(/[.,]/g, '')
    .replace(/^(\+|00)?86/, '');
  return phone.safeParse(digits).data ?? null;
}

export function readPhone(cell: string): string {
  const found = findPhone(cell);
  if (found) return found;
  if (cell === '') throw new CellProblem('没有填手机号');
  if (SCIENTIFIC.test(cell)) {
    throw new CellProblem(
      `手机号被 Excel 缩写成了“${cell}”，后几位已丢失。请把这一列设为“文本”，重新填入完整号码`,
    );
  }
  throw new CellProblem(`“${cell}”不是 11 位手机号，每行请只填一个`);
}
