import { strFromU8, strToU8, zipSync } from 'fflate';
import { unpackArchive } from '../archive';
import { badRequest, Refusal, tooLarge } from '../errors';
import { toSheet, type Sheet } from './sheet';

/** The reader fills the whole rectangle up to a sheet's farthest cell. */
const MAX_GRID_CELLS = 5_000_000;
const LETTER_COUNT = 26;

const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);

/** Formatting a whole column leaves empty cells down to the sheet's millionth row. */
const dropEmptyCells = (xml: string): string =>
  xml
    .replace(/<dimension [^<>]*\/>|<c r=[^<>]*\/>/g, '')
    .replace(/<row r=[^<>]*(\/>|><\/row>)/g, '');

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((sum, letter) => sum * LETTER_COUNT + parseInt(letter, 36) - 9, 0);

function gridSize(xml: string): number {
  let width = 1;
  let height = 0;
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    width = Math.max(width, columnNumber(letters));
    height = Math.max(height, Number(row));
  }
  return width * height;
}

/** The same workbook with only what has been measured, which is safe to hand to the reader. */
function repackWithinLimits(bytes: Uint8Array, maxMegabytes: number): Buffer {
  const files: Record<string, Uint8Array> = {};
  let cellCount = 0;
  for (const [name, part] of unpackArchive(bytes, maxMegabytes, isXml)) {
    const xml = dropEmptyCells(strFromU8(part));
    if (xml.includes('sheetData')) cellCount += gridSize(xml);
    files[name] = strToU8(xml);
  }
  if (cellCount > MAX_GRID_CELLS) {
    throw tooLarge('表格用到的范围太大，请把需要的内容复制到新表格再导入');
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T.*/, '');
  return String(value ?? '');
}

export async function readXlsx(bytes: Uint8Array, maxUnpackedMegabytes: number): Promise<Sheet[]> {
  try {
    const { default: readExcelFile } = await import('read-excel-file/node');
    const sheets = await readExcelFile(repackWithinLimits(bytes, maxUnpackedMegabytes));
    return sheets.map(({ sheet, data }) =>
      toSheet(
        sheet,
        data.map((row) => row.map(cellText)),
      ),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badRequest('文件已损坏，或不是 Excel 表格。请用 Excel 或 WPS 打开，另存为 .xlsx 后再试');
  }
}
