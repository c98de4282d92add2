import type { ReactNode } from 'react';
import type { Page } from '@contract/common';
import type { Call, CallInput, CallResult } from '@contract/index';
import type { SheetValue } from '../lib/spreadsheet';

/** The calls that answer with a page of rows. */
export type ListCall = {
  [Name in Call]: CallResult<Name> extends Page<unknown> ? Name : never;
}[Call];

export type RowOf<Name extends ListCall> = CallResult<Name> extends Page<infer Row> ? Row : never;

export type QueryOf<Name extends ListCall> =
  CallInput<Name> extends { query: infer Query } ? Query : never;

export interface Column<Row> {
  title: string;
  /** The cell as plain data. It is exported, and shown unless there is a `render`. */
  value(row: Row): SheetValue;
  render?(row: Row): ReactNode;
  width?: number;
  /** Right for money and counts. */
  align?: 'right';
  /** Left out of the table, but exported. */
  exportOnly?: boolean;
}
