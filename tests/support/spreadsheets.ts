import writeExcelFile from 'write-excel-file/node';

/** An xlsx file of these sheets, each a grid of texts, numbers, dates and nulls. */
export function workbook(sheets: Record<string, unknown[][]>): Promise<Buffer> {
  const contents = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'yyyy/m/d',
  }));
  return writeExcelFile(contents).toBuffer();
}
