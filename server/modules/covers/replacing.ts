import { eq } from 'drizzle-orm';
import { PRODUCT_TYPE_NAMES, type ProductType } from '@contract/products';
import { productCards, readProduct, type Product } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { spreadCover } from './following';
import { listCovered } from './listing';
import { coveredProducts } from './tables';

type Parent = Pick<Product, 'id' | 'type'>;

async function assertCoverable(
  parent: Parent,
  productIds: string[],
  allowedTypes: readonly ProductType[],
): Promise<void> {
  const refusal = `不能放进${PRODUCT_TYPE_NAMES[parent.type]}`;
  const allowed = allowedTypes.map((type) => PRODUCT_TYPE_NAMES[type]).join('和');
  const shown = await productCards(productIds, null, { includeTakenDown: true });
  for (const productId of productIds) {
    const { type, title } = await readProduct(productId);
    if (!allowedTypes.includes(type)) {
      throw invalidField('productIds', `“${title}”${refusal}：只能放${allowed}`);
    }
    if (!shown.some(({ id }) => id === productId)) {
      throw invalidField('productIds', `“${title}”还没有发布或没有公开，${refusal}`);
    }
  }
}

/**
 * Call `lockAccessTo` on the parent first, or somebody who joins at this moment would get the old
 * cover and be missed by the job.
 */
export async function replaceCover(
  parent: Parent,
  productIds: string[],
  allowedTypes: readonly ProductType[],
): Promise<void> {
  const parentId = parent.id;
  const before = await listCovered(parentId);
  const added = productIds.filter((id) => !before.includes(id));
  await assertCoverable(parent, added, allowedTypes);
  await db().delete(coveredProducts).where(eq(coveredProducts.parentId, parentId));
  await db()
    .insert(coveredProducts)
    .values(
      [...new Set(productIds)].map((productId, position) => ({ parentId, productId, position })),
    );
  if (before.length > 0 && added.length > 0)
    spreadCover.enqueue({ parentId, addedIds: added.map((id) => id.toLowerCase()) });
}
