export type SheetValue = string | number | null;

const MIN_WIDTH = 10;
const MAX_WIDTH = 50;

/** A Chinese character is about two digits wide. */
const widthOf = (value: SheetValue): number => String(value ?? '').replace(/[^ -~]/gu, '  ').length;

/** Saves rows as an xlsx file. Every text is typed as text, so one starting with = is no formula. */
export async function saveSpreadsheet(
  name: string,
  headers: string[],
  rows: SheetValue[][],
): Promise<void> {
  const { default: writeExcelFile } = await import('write-excel-file/browser');
  const cellOf = (value: SheetValue) =>
    typeof value === 'number'
      ? { type: Number, value }
      : { type: String, value: value ?? '', format: '@' };
  const columns = headers.map((header, index) => {
    const widest = rows.reduce(
      (width, row) => Math.max(width, widthOf(row[index] ?? null)),
      widthOf(header),
    );
    return { width: Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, widest + 2)) };
  });

  const sheet = [
    headers.map((header) => ({ ...cellOf(header), fontWeight: 'bold' as const })),
    ...rows.map((row) => row.map(cellOf)),
  ];
  await writeExcelFile(sheet, { columns, stickyRowsCount: 1 }).toFile(`${name}.xlsx`);
}
