import { learnerTagName } from '@contract/learners';
import {
  ROSTER_ROW_LIMITS,
  type RosterEntry,
  type RosterField,
  type RosterSheet,
} from '@contract/rosters';
import { hasLapsed } from '@server/modules/entitlements';
import type { Product } from '@server/modules/products';
import { CellProblem, readDay } from '@server/runtime/spreadsheets';
import { readPhone } from './phones';

const NEVER_ENDS = /^(永久|长期|终身|终生)(有效)?$|^(不限|无限期?|无期限)$/;
const TAG_SEPARATORS = /[、,，;；|｜\n]/;

/** Null never ends. Undefined leaves it to the product. */
type LastDay = string | null | undefined;

/** What applies to every row of a file. */
export interface EntryRules {
  readCourses(cell: string): Product[];
  products: Product[];
  tags: string[];
  lastDay: LastDay;
}

function readLastDay(cell: string): LastDay {
  return NEVER_ENDS.test(cell.replace(/\s/g, '')) ? null : readDay(cell);
}

function grantOf(product: Product, lastDay: LastDay): RosterEntry['grants'][number] {
  if (product.state === 'draft')
    throw new CellProblem(`“${product.title}”还是草稿，发布后才能开通`);
  const validUntil = lastDay === undefined ? product.validUntil : lastDay;
  if (hasLapsed({ validDays: null, validUntil })) {
    throw new CellProblem(`“${product.title}”的到期日 ${validUntil} 已过，请填写新的日期`);
  }
  return { productId: product.id, lastDay };
}

function assertFits({ name, tags, grants }: RosterEntry): void {
  const limits = ROSTER_ROW_LIMITS;
  if (name.length > limits.nameLength) throw new CellProblem(`姓名最多 ${limits.nameLength} 个字`);
  if (grants.length > limits.courses) throw new CellProblem(`一行最多 ${limits.courses} 门课程`);
  if (tags.length > limits.tags) throw new CellProblem(`一行最多 ${limits.tags} 个标签`);
  const longTag = tags.find((tag) => !learnerTagName.safeParse(tag).success);
  if (longTag) throw new CellProblem(`标签“${longTag}”超过了 ${learnerTagName.maxLength} 个字`);
}

/** What one row asks for. Throws a `CellProblem` if it cannot be done in full. */
export function readEntry(cells: string[], sheet: RosterSheet, rules: EntryRules): RosterEntry {
  const cellsOf = (field: RosterField): string[] =>
    cells.filter((cell, column) => cell !== '' && sheet.columns[column]?.field === field);

  const phone = readPhone(cellsOf('phone')[0] ?? '');
  const [name = ''] = cellsOf('name');
  const [expiry] = cellsOf('expiry');
  const products = [...cellsOf('courses').flatMap(rules.readCourses), ...rules.products];
  const lastDay = expiry && products.length > 0 ? readLastDay(expiry) : rules.lastDay;
  const tags = cellsOf('tags').flatMap((cell) => cell.split(TAG_SEPARATORS));

  const entry = {
    phone,
    name: name.replace(/\s+/g, ' '),
    tags: [...new Set([...tags, ...rules.tags].map((tag) => tag.trim()).filter(Boolean))],
    grants: [...new Set(products)].map((product) => grantOf(product, lastDay)),
  };
  assertFits(entry);
  return entry;
}
