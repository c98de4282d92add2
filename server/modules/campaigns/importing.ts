import type { z } from 'zod';
import { SHEET_LIMITS, type ImportTally } from '@contract/candidates';
import { transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest, Refusal } from '@server/runtime/errors';
import type { AuditNote } from '@server/runtime/http/audit';
import type { Exchange } from '@server/runtime/http/route';
import { CellProblem, receiveSpreadsheet, type Sheet } from '@server/runtime/spreadsheets';
import type { Editing } from './editing';

/** A row's cells by field. A column that the sheet lacks, or an empty cell, is left out. */
export type Cells<Field extends string> = Partial<Record<Field, string>>;

interface Upload extends Pick<Exchange, 'request'> {
  query: { fileName: string };
  audit(note: AuditNote): void;
}

interface Importer<Field extends string, Fields> {
  /** Each field's usual heading, and then the others that offices write. */
  headings: Record<Field, [string, ...string[]]>;
  required: NoInfer<Field>[];
  schema: z.ZodType<Fields>;
  editing: Editing<Fields>;
  /** Gives the row's values, and the record that it is about if there is one. */
  read(cells: Cells<NoInfer<Field>>): Promise<{ values: object; existing?: { id: string } }>;
}

/** Without spaces, a star for "required" or a remark in brackets. */
const bare = (heading: string): string => heading.normalize('NFKC').replace(/\(.*\)|[\s*:]/g, '');

function findRows<Field extends string>(
  sheets: Sheet[],
  { headings, required }: Pick<Importer<Field, unknown>, 'headings' | 'required'>,
): { number: number; cells: Cells<Field> }[] {
  const fieldOf = (heading: string): Field | undefined =>
    (Object.keys(headings) as Field[]).find((field) => headings[field].includes(bare(heading)));
  const rows = sheets.flatMap((sheet) => {
    const at = sheet.rows.findIndex(({ cells }) =>
      required.every((field) => cells.map(fieldOf).includes(field)),
    );
    const fields = sheet.rows[at]?.cells.map(fieldOf);
    if (!fields) return [];
    return sheet.rows.slice(at + 1).map(({ number, cells }) => {
      const filled: Cells<Field> = {};
      for (const [column, field] of fields.entries())
        if (field && cells[column]) filled[field] ??= cells[column];
      return { number, cells: filled };
    });
  });
  if (rows.length === 0) {
    throw badRequest(
      `没有找到要导入的行。表格需要这几列：${required.map((field) => headings[field][0]).join('、')}`,
    );
  }
  if (rows.length > SHEET_LIMITS.rows) throw badRequest(`一次最多导入 ${SHEET_LIMITS.rows} 行`);
  return rows;
}

async function importRow<Field extends string, Fields>(
  { headings, required, schema, editing, ...importer }: Importer<Field, Fields>,
  cells: Cells<Field>,
): Promise<'addedCount' | 'changedCount'> {
  const missing = required.find((field) => !cells[field]);
  if (missing) throw new CellProblem(`没有填${headings[missing][0]}`);
  // Or two uploads of one file would each add its rows.
  await lockName('campaign-import');
  const { values, existing } = await importer.read(cells);
  const { data: body, error } = schema.safeParse({
    isOn: true,
    version: 1,
    ...existing,
    ...values,
  });
  if (!body) {
    const [issue] = error?.issues ?? [];
    const heading = (headings as Partial<Record<string, string[]>>)[String(issue?.path[0])]?.[0];
    throw new CellProblem([heading, issue?.message].filter(Boolean).join('：'));
  }
  await (existing
    ? editing.edit({ params: existing, body, audit: () => undefined })
    : editing.add(body));
  return existing ? 'changedCount' : 'addedCount';
}

/** Gives the call's handler. Each row has its own transaction, so a bad one holds back no other. */
export function defineImport<Field extends string, Fields>(
  importer: Importer<Field, Fields>,
): (call: Upload) => Promise<ImportTally> {
  return async ({ query, request, audit }) => {
    const tally: ImportTally = { addedCount: 0, changedCount: 0, problems: [] };
    for (const { number, cells } of findRows(
      await receiveSpreadsheet(request.raw, SHEET_LIMITS),
      importer,
    )) {
      try {
        const outcome = await transaction(() => importRow(importer, cells));
        tally[outcome] += 1;
      } catch (error) {
        if (!(error instanceof CellProblem || error instanceof Refusal)) throw error;
        tally.problems.push({ row: number, message: error.message });
      }
    }
    audit({ target: `${query.fileName}：新增 ${tally.addedCount}，更新 ${tally.changedCount}` });
    return tally;
  };
}
