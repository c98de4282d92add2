import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readPhone } from '@server/modules/rosters/phones';
import { readDay, readSpreadsheet } from '@server/runtime/spreadsheets';
import { workbook } from '@tests/support/spreadsheets';

const SEEDED = { seed: 3, numRuns: 200 };
const SHEET = 'xl/worksheets/sheet1.xml';

const read = (bytes) =>
  readSpreadsheet(Buffer.from(bytes), { fileMegabytes: 1, unpackedMegabytes: 1 });
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));

async function workbookEndingWith(rowsXml) {
  const files = unzipSync(await workbook({ 一班: [['姓名']] }));
  const xml = strFromU8(files[SHEET]).replace('</sheetData>', `${rowsXml}</sheetData>`);
  return zipSync({ ...files, [SHEET]: strToU8(xml) });
}

describe('text files', () => {
  const TEXT = '姓名,1\r\n\r\na,2\r\n';

  test.each([
    ['UTF-8', TEXT],
    ['UTF-8 with a BOM', `\ufeff${TEXT}`],
    ['GBK', Buffer.concat([Buffer.from('d0d5c3fb', 'hex'), Buffer.from(TEXT.slice(2))])],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16 without a BOM', Buffer.from(TEXT, 'utf16le').swap16()],
    ['semicolons', TEXT.replaceAll(',', ';')],
    ['tabs', TEXT.replaceAll(',', '\t')],
    ['tabs and a declared separator', `sep=\t\n${TEXT.replaceAll(',', '\t')}`],
    ['mixed line ends and guarded digits', `姓名,'1\n,\r"a",="2"`],
  ])('%s gives the same cells and row numbers', async (_, bytes) => {
    const [{ rows }] = await read(bytes);
    expect(rows).toEqual([
      { number: 1, cells: ['姓名', '1'] },
      { number: 3, cells: ['a', '2'] },
    ]);
  });

  test('an empty cell between tabs keeps its column', async () => {
    const [{ rows }] = await read('a\t\tc\n\tb\t');
    expect(rows.map(({ cells }) => cells)).toEqual([
      ['a', '', 'c'],
      ['', 'b', ''],
    ]);
  });
});

test('every sheet of a workbook is read, with its own row numbers', async () => {
  const bytes = await workbook({
    一班: [[null], [null, 13512345678, new Date('2027-03-05')]],
    二班: [['甲']],
  });
  expect(await read(bytes)).toEqual([
    { name: '一班', rows: [{ number: 2, cells: ['', '13512345678', '2027-03-05'] }] },
    { name: '二班', rows: [{ number: 1, cells: ['甲'] }] },
  ]);
});

test('formatting down to the last row is ignored', async () => {
  const [{ rows }] = await read(
    await workbookEndingWith('<row r="1048576"><c r="Z1048576" s="0"/></row>'),
  );
  expect(rows).toEqual([{ number: 1, cells: ['姓名'] }]);
});

test.each([
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), '旧版（.xls）'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d', 'hex'), '不是表格'],
  ['a web page', () => '<html><table></table></html>', '网页格式'],
  ['an empty file', () => '', '空的'],
  ['an open quote', () => 'a,b\n"c,d\ne,f', '第 2 行的双引号'],
  ['another archive', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), '不是 Excel'],
  ['a cut-off workbook', async () => (await workbookEndingWith('')).slice(0, 900), '已损坏'],
  [
    'a workbook that unpacks too large',
    () => workbookEndingWith(' '.repeat(2 ** 20)),
    '展开后超过 1 MB',
  ],
  [
    'a far-off cell',
    () => workbookEndingWith('<row r="900000"><c r="ZZ900000"><v>1</v></c></row>'),
    '范围太大',
  ],
])('%s is refused with its cause', async (_, make, message) => {
  await expect(read(await make())).rejects.toThrow(message);
});

test('every usual spelling of a day gives that day', () => {
  const days = fc.integer({ min: 40_000, max: 70_000 });
  const agrees = fc.property(days, (serial) => {
    const iso = new Date((serial - 25_569) * 86_400_000).toISOString().slice(0, 10);
    const [year, month, day] = iso.split('-').map(Number);
    const spellings = [
      ...['-', '/', '.', ''].map((separator) => iso.replaceAll('-', separator)),
      ...['-', '/', '.'].map((separator) => [year, month, day].join(separator)),
      ...[' 23:59', 'T00:00:00', ' 0:00:00.000', ' 下午 3:00'].map((time) => iso + time),
      `${year}年${month}月${day}日`,
      `${year} 年 ${month} 月 ${day} 日 18时30分`,
      fullWidth(iso),
      new Date(iso).toUTCString().slice(5, 16),
      `${serial}`,
      `${serial}.75`,
      ...(day > 12 ? [`${day}/${month}/${year}`, `${month}/${day}/${year}`] : []),
    ];
    expect(spellings.map(readDay)).toEqual(spellings.map(() => iso));
  });
  fc.assert(agrees, SEEDED);
});

test.each([
  ['03/05/2027', '分不清月和日'],
  ['2027-2-29', '没有'],
  ['27-3-5', '年份写四位'],
  ['365', '看不懂'],
  ['2027.3', '看不懂'],
])('the day %s is not guessed', (cell, message) => {
  expect(() => readDay(cell)).toThrow(message);
});

test('every usual spelling of a phone gives that phone', () => {
  const phones = fc.integer({ min: 13_000_000_000, max: 19_999_999_999 }).map(String);
  const prefixes = fc.constantFrom('', '+86', '+86 ', '0086-', '86', '(+86)', "'");
  const separators = fc.constantFrom('', ' ', '-', '\u00a0', '—');
  const agrees = fc.property(phones, prefixes, separators, (phone, prefix, separator) => {
    const typed = prefix + [phone.slice(0, 3), phone.slice(3, 7), phone.slice(7)].join(separator);
    const spellings = [typed, fullWidth(typed), `${phone}.0`, Number(phone).toExponential(10)];
    expect(spellings.map(readPhone)).toEqual(spellings.map(() => phone));
  });
  fc.assert(agrees, SEEDED);
});

test.each([
  ['1.38E+10', '设为“文本”'],
  ['1.38123E+10', '设为“文本”'],
  ['1381234567', '不是 11 位'],
  ['13512345678/13512345679', '只填一个'],
  ['', '没有填'],
])('the phone “%s” is rejected', (cell, message) => {
  expect(() => readPhone(cell)).toThrow(message);
});
