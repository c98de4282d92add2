/** A row that holds something. Cells are trimmed text; a date cell reads as `2027-03-05`. */
export interface SheetRow {
  /** As a spreadsheet program shows it, counting from 1. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  rows: SheetRow[];
}

export interface SpreadsheetLimits {
  fileMegabytes: number;
  unpackedMegabytes: number;
}

export const BYTES_PER_MEGABYTE = 1024 * 1024;

/** Zero-width and direction marks, which come along with text copied from chats and contacts. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Programs keep digits as text by writing `'0123` or `="0123"`. */
const cleanCell = (cell: string): string =>
  cell
    .replace(INVISIBLE, '')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^['‘’＇](?=[\d０-９+＋])/, '');

export function toSheet(name: string, grid: string[][]): Sheet {
  const rows = grid.map((cells, index) => ({ number: index + 1, cells: cells.map(cleanCell) }));
  return { name, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}
