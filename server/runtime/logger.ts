import { destination, pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';

const STANDARD_ERROR = 2;

/** A database error's `detail` quotes the values of the row. */
const UNLOGGED = ['err.detail', 'err.params', 'err.query'];

/** For what an error's own words quote. Half of a longer number or of an id is left alone. */
export const withoutPrivateData = (text: string): string =>
  text
    .replace(/(?<![\w.-])(1[3-9]\d)\d{4}(\d{4})(?![\w-])/g, '$1****$2')
    .replace(/(:\/\/[^\s:/@"]+:)[^\s@"]+@/g, '$1***@');

/** A full disk must not end the server because it cannot be logged. */
const standardError = (): DestinationStream =>
  destination(STANDARD_ERROR).on('error', () => undefined);

/** Logs go to standard error, which leaves standard output to a command's result. */
export function createLogger({ logLevel }: Config, output = standardError()): Logger {
  return pino(
    { level: logLevel, redact: UNLOGGED, hooks: { streamWrite: withoutPrivateData } },
    output,
  );
}
