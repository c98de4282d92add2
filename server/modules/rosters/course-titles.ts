import type { Product } from '@server/modules/products';
import { CellProblem } from '@server/runtime/spreadsheets';

const MAX_TITLE_PIECES = 60;
/** Splits after each separator, which stays on its piece in case it belongs to a title. */
const AFTER_SEPARATOR = /(?<=[、,，;；|｜/／\n])/;
const TRAILING_SEPARATOR = /[、,，;；|｜/／\s]$/;

const keyOf = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s《》]/g, '');

const titleFrom = (pieces: string[]): string =>
  pieces.join('').replace(TRAILING_SEPARATOR, '').trim();

/** A draft or withdrawn copy does not make the title of a published course ambiguous. */
function chooseAmong(namesakes: Product[], title: string): Product {
  const published = namesakes.filter(({ state }) => state === 'published');
  const [product, other] = published.length > 0 ? published : namesakes;
  if (!product) throw new CellProblem(`没有名为“${title}”的课程，请与课程列表里的名称核对`);
  if (other) throw new CellProblem(`有不止一门课程叫“${title}”，请先给它们改成不同的名称`);
  return product;
}

/** Returns how to read a cell of titles. Titles may hold separators, so the longest match wins. */
export function createCourseReader(catalogue: Product[]): (cell: string) => Product[] {
  const byKey = new Map<string, Product[]>();
  for (const product of catalogue) {
    const key = keyOf(product.title);
    byKey.set(key, [...(byKey.get(key) ?? []), product]);
  }

  return (cell) => {
    const pieces = cell.split(AFTER_SEPARATOR);
    if (pieces.length > MAX_TITLE_PIECES) throw new CellProblem('这一行的课程太多，请分成几行');
    const found: Product[] = [];
    while (pieces.length > 0) {
      let count = pieces.length;
      while (count > 1 && !byKey.has(keyOf(titleFrom(pieces.slice(0, count))))) count -= 1;
      const title = titleFrom(pieces.splice(0, count));
      if (title) found.push(chooseAmong(byKey.get(keyOf(title)) ?? [], title));
    }
    return found;
  };
}
