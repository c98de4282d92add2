import { inArray } from 'drizzle-orm';
import { prepareRichText } from '@server/modules/formulas';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { articles, collections } from './tables';

export async function saveBody(id: string, typed: string): Promise<void> {
  const body = await prepareRichText(typed);
  await db()
    .insert(articles)
    .values({ id, body })
    .onConflictDoUpdate({ target: [articles.schoolId, articles.id], set: { body } });
}

export async function saveArticleIds(id: string, articleIds: string[]): Promise<void> {
  if ((await db().$count(articles, inArray(articles.id, articleIds))) < articleIds.length) {
    throw invalidField('articleIds', '有图文已不存在，请重新选择');
  }
  await db()
    .insert(collections)
    .values({ id, articleIds })
    .onConflictDoUpdate({ target: [collections.schoolId, collections.id], set: { articleIds } });
}
