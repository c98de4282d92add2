import { eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { describeChanges, type AuditNote } from '@server/runtime/http/audit';
import { findCampaigns, type CampaignTable } from './records';

interface Rules<Table extends CampaignTable, Fields> {
  /** Refuses what cannot be saved, and gives the columns. */
  columnsOf(fields: Fields): Table['$inferInsert'] | Promise<Table['$inferInsert']>;
  /** What the audit log compares besides the name and the switch, each under its heading. */
  audited?(row: Table['$inferSelect']): Record<string, string>;
  beforeAdding?(id: string): Promise<void>;
  afterChanging?(before: Table['$inferSelect'], after: Table['$inferSelect']): Promise<void>;
}

interface Request<Fields> {
  body: Fields;
  audit(note: AuditNote): void;
}

export interface Editing<Fields> {
  add: (fields: Fields) => Promise<string>;
  /** The handlers of the two staff calls. */
  create: (request: Request<Fields>) => Promise<{ id: string }>;
  edit: (request: Request<Fields> & { params: { id: string } }) => Promise<void>;
}

export function defineEditing<
  Table extends CampaignTable,
  Fields extends { title: string; version: number },
>(table: Table, rules: Rules<Table, Fields>): Editing<Fields> {
  const anyTable: CampaignTable = table;
  const read = async (id: string): Promise<Table['$inferSelect']> =>
    onlyRow(await findCampaigns(table, eq(table.id, id)));
  const inWords = (row: Table['$inferSelect']): Record<string, unknown> => ({
    名称: row.title,
    启用: row.isOn,
    ...rules.audited?.(row),
  });

  async function add(fields: Fields): Promise<string> {
    const [id, columns] = [newId(), await rules.columnsOf(fields)];
    await rules.beforeAdding?.(id);
    await db()
      .insert(anyTable)
      .values({ ...columns, id, version: 1 });
    return id;
  }

  return {
    add,
    async create({ body, audit }) {
      audit({ target: body.title });
      return { id: await add(body) };
    },
    async edit({ params: { id }, body, audit }) {
      const version = await claimVersion(table, eq(table.id, id), body.version);
      const before = await read(id);
      await db()
        .update(anyTable)
        .set({ ...(await rules.columnsOf(body)), version })
        .where(eq(table.id, id));
      const after = await read(id);
      await rules.afterChanging?.(before, after);
      const labels = Object.fromEntries(Object.keys(inWords(after)).map((name) => [name, name]));
      audit({
        target: body.title,
        changes: describeChanges(inWords(before), inWords(after), labels),
      });
    },
  };
}
