import { eq, sql } from 'drizzle-orm';
import type { PaperType } from '@contract/papers';
import type { PaperSection } from '@contract/papers-staff';
import { attempts } from '@server/modules/attempts';
import { createProduct, products, type NewProduct, type Product } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { prepared } from '@server/runtime/database/prepared';
import { foundRow, lockName, lockNameShared } from '@server/runtime/database/queries';
import { replaceItems } from './items';
import { papers } from './tables';

export const PAPER_NOT_FOUND = '试卷不存在';

type PaperRow = typeof papers.$inferSelect;

export type Paper = Omit<Product, 'type'> & PaperRow;

export type PaperRules = Omit<
  PaperRow,
  'schoolId' | 'id' | 'questionCount' | 'fullMarks' | 'version'
>;

export interface NewPaper extends NewProduct, Partial<PaperRules> {
  type: PaperType;
  sections?: PaperSection[];
}

export function toPaper(row: { papers: PaperRow; products: Product }): Paper {
  return { ...row.products, ...row.papers, version: row.products.version };
}

/** Rows for `toPaper`. */
export const selectPapers = () =>
  db().select().from(papers).innerJoin(products, eq(products.id, papers.id)).$dynamic();

const selectPaper = prepared(() => selectPapers().where(eq(papers.id, sql.placeholder('paperId'))));

/** A paper in any state. What learners ask for goes through `readVisiblePaper`. */
export async function readPaper(paperId: string): Promise<Paper> {
  return toPaper(foundRow(await selectPaper().execute({ paperId }), PAPER_NOT_FOUND));
}

/** Begins every change by staff. It waits for attempts that are starting, and holds off new ones. */
export async function lockPaper(paperId: string): Promise<Paper> {
  await lockName(`paper:${paperId}`);
  return readPaper(paperId);
}

/** Keeps staff from changing a paper while an attempt starts. Many can start at once. */
export function holdPaper(paperId: string): Promise<void> {
  return lockNameShared(`paper:${paperId}`);
}

/** Everyone's, in competitions too. */
export async function countAttempts(paperId: string): Promise<number> {
  return db().$count(attempts, eq(attempts.paperId, paperId));
}

/** A free, listed draft, unless the details say otherwise. */
export async function createPaper({ sections = [], ...details }: NewPaper): Promise<Paper> {
  const { id } = await createProduct('paper', details);
  await db()
    .insert(papers)
    .values({ ...details, id });
  await replaceItems(id, sections);
  return readPaper(id);
}
