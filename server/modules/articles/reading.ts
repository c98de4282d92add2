import { and, arrayContains, arrayOverlaps, eq, inArray } from 'drizzle-orm';
import type { Article } from '@contract/articles';
import { ownedProductIds } from '@server/modules/entitlements';
import { readOffering, showOffering } from '@server/modules/offerings';
import { productCards } from '@server/modules/products';
import { countViewers } from '@server/modules/visits';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { articleLikes, articles, collections } from './tables';

/** Those among `ids` that a person holds, alone or in a collection. */
export async function findHeldArticles(userId: string | null, ids: string[]): Promise<Set<string>> {
  if (!userId || ids.length === 0) return new Set();
  const holders = await db()
    .select()
    .from(collections)
    .where(arrayOverlaps(collections.articleIds, ids));
  const owned = await ownedProductIds(userId, [...ids, ...holders.map(({ id }) => id)]);
  return new Set([
    ...owned,
    ...holders.flatMap(({ id, articleIds }) => (owned.has(id) ? articleIds : [])),
  ]);
}

export const findCollections = (ids: string[]): Promise<(typeof collections.$inferSelect)[]> =>
  db().select().from(collections).where(inArray(collections.id, ids));

export async function readBody(id: string): Promise<string> {
  return onlyRow(await db().select().from(articles).where(eq(articles.id, id))).body;
}

export async function showArticle(id: string, viewerId: string | null): Promise<Article> {
  const offering = await showOffering(id, viewerId, 'article');
  const isFree = offering.priceFen === 0 && !(await readOffering(id)).password;
  const holders = await db()
    .select()
    .from(collections)
    .where(arrayContains(collections.articleIds, [id]));
  const isOfIt = eq(articleLikes.articleId, id);
  return {
    ...offering,
    body: isFree || offering.isOwned ? await readBody(id) : null,
    viewCount: await countViewers(id),
    likeCount: await db().$count(articleLikes, isOfIt),
    isLiked:
      viewerId !== null &&
      (await db().$count(articleLikes, and(isOfIt, eq(articleLikes.userId, viewerId)))) > 0,
    collections: await productCards(
      holders.map((holder) => holder.id),
      viewerId,
    ),
  };
}
