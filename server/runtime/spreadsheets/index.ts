export { CellProblem } from './cell-problem';
export { readDay } from './days';
export { readSpreadsheet, receiveSpreadsheet } from './read-spreadsheet';
export type { Sheet, SheetRow, SpreadsheetLimits } from './sheet';
