import { currentRuntime, now, raiseAlert, transaction } from '@server/runtime/context';
import { errorMessage, rootCause } from '@server/runtime/errors';
import { fromNow, HOUR_MS, SECOND_MS } from '@server/runtime/time';

export const FIRST_WAIT_MS = 15 * SECOND_MS;
const LONGEST_WAIT_MS = HOUR_MS;
const BATCH_SIZE = 10;

interface Transfer {
  channel: string;
  number: string;
}

export function nextCheckAt(checkCount: number): Date {
  return fromNow(Math.min(FIRST_WAIT_MS * 2 ** checkCount, LONGEST_WAIT_MS));
}

/** Logs a failure instead of throwing it, for work that will be tried again. True if it went well. */
export async function tolerate<Row extends Transfer>(
  row: Row,
  check: (row: Row) => Promise<void>,
): Promise<boolean> {
  try {
    await check(row);
    return true;
  } catch (error) {
    const details = { err: rootCause(error), channel: row.channel, number: row.number };
    currentRuntime().log.warn(details, 'Checking with a payment channel failed');
    raiseAlert('payment', `向 ${row.channel} 核对 ${row.number} 没有成功：${errorMessage(error)}`);
    return false;
  }
}

/**
 * Works through all that is due. `claim` moves each row's next check forward before the channel is
 * asked, so other instances pass it by and a crash costs only one wait.
 */
export async function checkAllDue<Row extends Transfer>(
  claim: (dueBy: Date, limit: number) => Promise<Row[]>,
  check: (row: Row) => Promise<void>,
): Promise<void> {
  const dueBy = now();
  let batch: Row[];
  do {
    batch = await transaction(() => claim(dueBy, BATCH_SIZE));
    await Promise.all(batch.map((row) => tolerate(row, check)));
  } while (batch.length === BATCH_SIZE);
}
