import { and, count, desc, eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import type { SearchGroup, SearchHit } from '@contract/search';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { gramsOfQuery, wordsOf } from '@server/runtime/search-text';
import { excerpt, highlight } from './highlight';
import { listKinds, type SearchKind } from './kinds';
import { searchDocuments, searchGrams } from './tables';

const BEST_FEW: PageRequest = { PageIndex: 1, PageSize: 5 };

const holds = (column: AnyPgColumn, word: string): SQL => sql`(strpos(${column}, ${word}) > 0)`;

/** The documents that have every gram of the words, though perhaps not side by side. */
function candidateIds(words: string[]): SQLWrapper {
  const grams = gramsOfQuery(words);
  return db()
    .select({ id: searchGrams.documentId })
    .from(searchGrams)
    .where(inArray(searchGrams.gram, grams))
    .groupBy(searchGrams.documentId)
    .having(eq(count(), grams.length));
}

/** The very title comes first, then titles by how many of the words they hold, then the newest. */
function ranking(words: string[]): SQL[] {
  const { foldedTitle, objectId } = searchDocuments;
  const wordsInTitle = words.map((word) => sql`${holds(foldedTitle, word)}::int`);
  return [
    desc(eq(foldedTitle, words.join(' '))),
    desc(sql.join(wordsInTitle, sql` + `)),
    desc(objectId),
  ];
}

/** The visible records of one kind that hold every word of the keyword. */
export async function findOfKind(
  source: SearchKind,
  request: PageRequest & { keyword: string },
  viewerId: string | null,
): Promise<Page<SearchHit>> {
  const words = wordsOf(request.keyword);
  const { id, kind, objectId, title, passages, foldedText } = searchDocuments;
  const matches = db()
    .select({ objectId, title, passages })
    .from(searchDocuments)
    .where(
      and(
        eq(kind, source.kind),
        inArray(id, candidateIds(words)),
        inArray(objectId, source.visibleIds()),
        ...words.map((word) => holds(foldedText, word)),
      ),
    )
    .orderBy(...ranking(words))
    .$dynamic();
  const { items: documents, total } = await selectPage(matches, request);

  const ids = documents.map((document) => document.objectId);
  const records = await source.present(ids, viewerId);
  const items = documents.flatMap((document) => {
    const record = records.find((candidate) => candidate.id === document.objectId);
    if (!record) return [];
    return {
      ...record,
      title: highlight(document.title, words),
      excerpt: excerpt(document.passages, words),
    };
  });
  return { items, total };
}

export async function findInAllKinds(
  keyword: string,
  viewerId: string | null,
): Promise<SearchGroup[]> {
  const groups: SearchGroup[] = [];
  for (const source of listKinds()) {
    const page = await findOfKind(source, { keyword, ...BEST_FEW }, viewerId);
    if (page.total > 0) groups.push({ kind: source.kind, label: source.label, ...page });
  }
  return groups;
}
