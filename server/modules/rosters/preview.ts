import { inArray } from 'drizzle-orm';
import { HELD_TYPES } from '@contract/entitlements';
import {
  ROSTER_LIMITS,
  type RosterEntry,
  type RosterOptions,
  type RosterPreview,
  type RosterRow,
} from '@contract/rosters';
import { accounts } from '@server/modules/accounts';
import { products, type Product } from '@server/modules/products';
import { db, transaction } from '@server/runtime/context';
import { notFound, tooLarge } from '@server/runtime/errors';
import { CellProblem, type Sheet } from '@server/runtime/spreadsheets';
import {
  assertHasPhoneColumn,
  correctLayout,
  findLayout,
  hasPhoneColumn,
  type Layout,
} from './columns';
import { createCourseReader } from './course-titles';
import { readEntry, type EntryRules } from './entries';

function layOut(sheets: Sheet[], { columns }: RosterOptions): Layout[] {
  const found = sheets.filter(({ rows }) => rows.length > 0).map(findLayout);
  assertHasPhoneColumn(found);
  const layouts = found.map((layout, sheet) => correctLayout(layout, columns?.[sheet]));
  const rowCount = layouts.filter(hasPhoneColumn).reduce((sum, { rows }) => sum + rows.length, 0);
  if (rowCount > ROSTER_LIMITS.rows) {
    throw tooLarge(`名单有 ${rowCount} 行，一次最多导入 ${ROSTER_LIMITS.rows} 行，请分成几个文件`);
  }
  return layouts;
}

/** A person may have a row for each course, but two people cannot share a phone. */
function createRepeatCheck(): (entry: RosterEntry) => boolean {
  const names = new Map<string, string>();
  return ({ phone, name }) => {
    const earlier = names.get(phone);
    if (earlier && name && earlier.replaceAll(' ', '') !== name.replaceAll(' ', '')) {
      throw new CellProblem(`手机号与前面的“${earlier}”相同，一个手机号只能属于一位学员`);
    }
    if (!earlier) names.set(phone, name);
    return earlier !== undefined;
  };
}

function readRows(layouts: Layout[], rules: EntryRules): RosterRow[] {
  const isRepeat = createRepeatCheck();
  return layouts.flatMap((layout, sheet) => {
    if (!hasPhoneColumn(layout)) return [];
    return layout.rows.map(({ number, cells }): RosterRow => {
      try {
        const entry = readEntry(cells, layout, rules);
        return { sheet, number, entry, outcome: isRepeat(entry) ? 'repeated' : 'new' };
      } catch (error) {
        if (!(error instanceof CellProblem)) throw error;
        return { sheet, number, cells, outcome: 'rejected', reason: error.message };
      }
    });
  });
}

async function markExisting(rows: RosterRow[]): Promise<RosterRow[]> {
  const phones = rows.flatMap((row) => (row.outcome === 'new' ? [row.entry.phone] : []));
  const known = await db()
    .select({ phone: accounts.phone })
    .from(accounts)
    .where(inArray(accounts.phone, phones));
  const knownPhones = new Set(known.map(({ phone }) => phone));
  return rows.map((row) =>
    row.outcome === 'new' && knownPhones.has(row.entry.phone)
      ? { ...row, outcome: 'existing' }
      : row,
  );
}

async function readCatalogue(): Promise<Product[]> {
  return db()
    .select()
    .from(products)
    .where(inArray(products.type, [...HELD_TYPES]));
}

function refuseCourses(): never {
  throw new CellProblem('你没有开通课程的权限。只导入学员的话，请把课程这一列设为“不导入”');
}

/** The rows are read between two transactions, so that a long file does not hold the database. */
export async function previewRoster(
  sheets: Sheet[],
  options: RosterOptions,
  mayGrant: boolean,
): Promise<RosterPreview> {
  const layouts = layOut(sheets, options);
  const catalogue = mayGrant ? await transaction(readCatalogue) : [];
  const forEverybody = catalogue.filter(({ id }) => id === options.productId);
  if (options.productId && forEverybody.length === 0) throw notFound('所选的课程不存在');

  const rows = readRows(layouts, {
    readCourses: mayGrant ? createCourseReader(catalogue) : refuseCourses,
    products: forEverybody,
    tags: options.tag ? [options.tag] : [],
    lastDay: options.expiry === 'never' ? null : options.expiry,
  });
  const grants = rows.flatMap((row) => (row.outcome === 'rejected' ? [] : row.entry.grants));
  const grantedIds = new Set(grants.map(({ productId }) => productId));
  const granted = catalogue.filter(({ id }) => grantedIds.has(id));
  return {
    sheets: layouts,
    rows: await transaction(() => markExisting(rows)),
    productTitles: Object.fromEntries(granted.map(({ id, title }) => [id, title])),
  };
}
