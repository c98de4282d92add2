import type { IncomingMessage } from 'node:http';
import { badRequest, tooLarge } from '../errors';
import { decodeText } from '../decode-text';
import { receiveBody } from '../http/raw-body';
import { readDelimited } from './delimited';
import { BYTES_PER_MEGABYTE, type Sheet, type SpreadsheetLimits } from './sheet';
import { readXlsx } from './xlsx';

const ZIP_SIGNATURE = '504b0304';
/** Old Office files, and new ones that have a password. */
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0';
const SAVE_AS_XLSX = '请用 Excel 或 WPS 打开，另存为不带密码的 .xlsx 后再试';

/** Goes by the content, since files are often given the wrong extension. */
export async function readSpreadsheet(bytes: Buffer, limits: SpreadsheetLimits): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP_SIGNATURE) return readXlsx(bytes, limits.unpackedMegabytes);
  if (signature === COMPOUND_FILE_SIGNATURE) {
    throw badRequest(`这是旧版（.xls）或加了密码的文件。${SAVE_AS_XLSX}`);
  }
  const text = decodeText(bytes);
  if (text === undefined || /^(%PDF|\{\\rtf)/.test(text)) {
    throw badRequest('这个文件不是表格，或文字编码无法识别。请选择 .xlsx 或 .csv 文件');
  }
  if (/^\s*<(\?xml|!doctype|html|table|meta)/i.test(text)) {
    throw badRequest(`这是网页格式的文件。${SAVE_AS_XLSX}`);
  }
  if (text.trim() === '') throw badRequest('文件是空的');
  return [readDelimited(text)];
}

/** Reads a spreadsheet that is a request's whole body. */
export async function receiveSpreadsheet(
  request: IncomingMessage,
  limits: SpreadsheetLimits,
): Promise<Sheet[]> {
  function assertFits(sizeBytes: number): void {
    if (sizeBytes > limits.fileMegabytes * BYTES_PER_MEGABYTE) {
      throw tooLarge(`文件不能超过 ${limits.fileMegabytes} MB，请分成几个文件`);
    }
  }
  return readSpreadsheet(await receiveBody(request, assertFits), limits);
}
