import { and, count, eq, inArray, ne, sql } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Tag } from '@contract/products';
import type { StaffTag } from '@contract/products-staff';
import { db } from '@server/runtime/context';
import { foundRow, lockName, onlyRow, selectPage } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { products, productTags, tags } from './tables';

export function listTags({ id, ...page }: PageRequest & { id?: string }): Promise<Page<StaffTag>> {
  const matches = db()
    .select({
      id: tags.id,
      name: tags.name,
      version: tags.version,
      productCount: count(productTags.productId),
    })
    .from(tags)
    .leftJoin(productTags, eq(productTags.tagId, tags.id))
    .where(id ? eq(tags.id, id) : undefined)
    .groupBy(tags.schoolId, tags.id)
    .orderBy(tags.id)
    .$dynamic();
  return selectPage(matches, page);
}

async function readTag(tagId: string): Promise<Tag> {
  return foundRow(await db().select().from(tags).where(eq(tags.id, tagId)), '标签不存在或已删除');
}

async function claimName(name: string, tagId?: string): Promise<void> {
  await lockName('product-tags');
  const namesakes = await db().$count(
    tags,
    and(eq(tags.name, name), tagId ? ne(tags.id, tagId) : undefined),
  );
  if (namesakes > 0) throw invalidField('name', `已经有“${name}”这个标签了`);
}

/** A product's form holds its tags by name, so one that is open now would bring the old name back. */
async function outdateProductForms(tagId: string): Promise<void> {
  const tagged = db()
    .select({ id: productTags.productId })
    .from(productTags)
    .where(eq(productTags.tagId, tagId));
  await db()
    .update(products)
    .set({ version: sql`${products.version} + 1` })
    .where(inArray(products.id, tagged));
}

export async function createTag(name: string): Promise<Tag> {
  await claimName(name);
  return onlyRow(await db().insert(tags).values({ name }).returning());
}

/** Returns the tag as it was. */
export async function renameTag(
  tagId: string,
  { name, version }: { name: string; version: number },
): Promise<Tag> {
  await claimVersion(tags, eq(tags.id, tagId), version);
  const before = await readTag(tagId);
  await claimName(name, tagId);
  await db().update(tags).set({ name }).where(eq(tags.id, tagId));
  await outdateProductForms(tagId);
  return before;
}

export async function deleteTag(tagId: string): Promise<Tag> {
  const tag = await readTag(tagId);
  await outdateProductForms(tagId);
  await db().delete(tags).where(eq(tags.id, tagId));
  return tag;
}
