const DIGITS = ['零〇', '一壹', '二两贰', '三叁', '四肆', '五伍', '六陆', '七柒', '八捌', '九玖'];
const UNITS: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000 };

/** A regular expression's source for one numeral. */
export const CHINESE_NUMERAL = `[${DIGITS.join('')}${Object.keys(UNITS).join('')}]+`;

/** Reads both 一百零五 and the digit-by-digit 一〇五. */
export function parseChineseNumeral(numeral: string): number {
  let total = 0;
  let digits = 0;
  for (const character of numeral) {
    const unit = UNITS[character];
    if (unit) {
      total += (digits || 1) * unit;
      digits = 0;
    } else {
      digits = digits * 10 + DIGITS.findIndex((forms) => forms.includes(character));
    }
  }
  return total + digits;
}
