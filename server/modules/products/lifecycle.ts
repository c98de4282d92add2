import { eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { lockProduct, productChanged, updateProduct } from './records';
import { products, type Product } from './tables';

export async function takeDownProduct(productId: string): Promise<Product> {
  const { state } = await lockProduct(productId);
  if (state === 'draft') throw conflict('草稿还没有发布，不需要下架');
  return updateProduct(productId, { state: 'taken-down' });
}

export async function deleteDraft(productId: string): Promise<Product> {
  const product = await lockProduct(productId);
  if (product.publishedAt) throw conflict(`“${product.title}”发布过，不能删除，只能下架`);
  await db().delete(products).where(eq(products.id, productId));
  productChanged.publish({ productId });
  return product;
}
