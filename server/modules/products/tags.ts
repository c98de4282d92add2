import { eq, inArray, type SQL } from 'drizzle-orm';
import type { Tag } from '@contract/products';
import { db } from '@server/runtime/context';
import { products, productTags, tags } from './tables';

/** Tags are named, not picked: a new name makes a new tag. */
export async function replaceTags(productId: string, names: string[]): Promise<void> {
  await db().delete(productTags).where(eq(productTags.productId, productId));
  if (names.length === 0) return;
  await db()
    .insert(tags)
    .values(names.map((name) => ({ name })))
    .onConflictDoNothing();
  const named = await db().select().from(tags).where(inArray(tags.name, names));
  await db()
    .insert(productTags)
    .values(named.map((tag) => ({ productId, tagId: tag.id })));
}

export async function listProductTags(ids: string[]): Promise<(Tag & { productId: string })[]> {
  return db()
    .select({ id: tags.id, name: tags.name, productId: productTags.productId })
    .from(productTags)
    .innerJoin(tags, eq(tags.id, productTags.tagId))
    .where(inArray(productTags.productId, ids))
    .orderBy(tags.id);
}

/** The tags of the products that meet a condition. */
export async function listTagsInUse(condition: SQL | undefined): Promise<Tag[]> {
  return db()
    .selectDistinct({ id: tags.id, name: tags.name })
    .from(productTags)
    .innerJoin(tags, eq(tags.id, productTags.tagId))
    .innerJoin(products, eq(products.id, productTags.productId))
    .where(condition)
    .orderBy(tags.id);
}
