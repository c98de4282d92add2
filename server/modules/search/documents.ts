import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { fold, gramsOfText } from '@server/runtime/search-text';
import { searchDocuments, searchGrams } from './tables';

export interface SearchableText {
  title: string;
  /** The rest, most telling first. A word is found within one passage, never across two. */
  passages: string[];
}

/** Files a record's text in place of what it had. Without a text, the record leaves the index. */
export async function replaceDocument(
  kind: string,
  objectId: string,
  text: SearchableText | undefined,
): Promise<void> {
  const isThisRecord = and(eq(searchDocuments.kind, kind), eq(searchDocuments.objectId, objectId));
  const [filed] = await db()
    .select({ title: searchDocuments.title, passages: searchDocuments.passages })
    .from(searchDocuments)
    .where(isThisRecord);
  // An import announces every lesson that it adds, and the first announcement files them all.
  if (isDeepStrictEqual(filed, text)) return;

  await db().delete(searchDocuments).where(isThisRecord);
  if (!text) return;

  const { title, passages } = text;
  const wholeText = [title, ...passages].join('\n');
  const folded = { foldedTitle: fold(title), foldedText: fold(wholeText) };
  const { id } = onlyRow(
    await db()
      .insert(searchDocuments)
      .values({ kind, objectId, title, passages, ...folded })
      .returning({ id: searchDocuments.id }),
  );
  // One array, since a long text has more grams than a statement may have parameters.
  await db().execute(sql`
    insert into ${searchGrams} (gram, document_id)
    select unnest(${sql.param(gramsOfText(wholeText))}::text[]), ${id}::uuid`);
}
