import { and, count, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Likes, Short } from '@contract/shorts';
import { signedFileUrls } from '@server/modules/files';
import { readVisibleOffering } from '@server/modules/offerings';
import { productCards, products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { DAY_MS } from '@server/runtime/time';
import { shortLikes, shorts } from './tables';

/** Counts a batch, and returns how to look each one up. */
export async function countLikes(
  ids: string[],
  viewerId: string | null,
): Promise<(id: string) => Likes> {
  const rows = await db()
    .select({
      id: shortLikes.shortId,
      likeCount: count(),
      isLiked: sql<boolean>`coalesce(bool_or(${shortLikes.userId} = ${viewerId}), false)`,
    })
    .from(shortLikes)
    .where(inArray(shortLikes.shortId, ids))
    .groupBy(shortLikes.shortId);
  return (id) => rows.find((row) => row.id === id) ?? { likeCount: 0, isLiked: false };
}

export async function listShorts(
  { firstId, ...page }: PageRequest & { firstId?: string },
  viewerId: string | null,
): Promise<Page<Short>> {
  const { id, title, summary, coverId } = products;
  const matches = db()
    .select({ id, title, summary, coverId, fileId: shorts.fileId, relatedId: shorts.relatedId })
    .from(shorts)
    .innerJoin(products, eq(id, shorts.id))
    .where(eq(products.state, 'published'))
    .orderBy(...(firstId ? [desc(eq(id, firstId))] : []), desc(products.weight), desc(id));
  const { items, total } = await selectPage(matches.$dynamic(), page);

  const ids = items.map((item) => item.id);
  const relatedIds = items.flatMap(({ relatedId }) => relatedId ?? []);
  const likesOf = await countLikes(ids, viewerId);
  const related = await productCards(relatedIds, viewerId);
  const urlOf = await signedFileUrls(
    items.map(({ fileId }) => fileId),
    DAY_MS,
  );
  const shown = items.map((item) => ({
    ...item,
    ...likesOf(item.id),
    url: urlOf(item.fileId),
    related: related.find((card) => card.id === item.relatedId) ?? null,
  }));
  return { items: shown, total };
}

export async function likeShort(userId: string, id: string, isLiked: boolean): Promise<Likes> {
  const { id: shortId } = await readVisibleOffering(id, userId, ['short']);
  if (isLiked) {
    await db().insert(shortLikes).values({ shortId, userId }).onConflictDoNothing();
  } else {
    await db()
      .delete(shortLikes)
      .where(and(eq(shortLikes.shortId, shortId), eq(shortLikes.userId, userId)));
  }
  return (await countLikes([shortId], userId))(shortId);
}
