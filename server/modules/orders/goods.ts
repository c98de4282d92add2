import type { ProductType } from '@contract/products';
import { hasLapsed, ownedProductIds } from '@server/modules/entitlements';
import { readProduct, type Product } from '@server/modules/products';
import { badRequest, conflict, forbidden, gone, notFound } from '@server/runtime/errors';
import { saleRulesOf, type ObjectionTo } from './registry';
import type { Purchase } from './request';

/** A product that this person may buy now, in this quantity. */
export interface Goods {
  product: Product;
  quantity: number;
  /** They have it already, and may not mean to buy it again. */
  isOwned: boolean;
}

function assertOnSale(product: Product): void {
  const { title, state } = product;
  if (state === 'draft') throw notFound('商品不存在');
  if (state === 'taken-down') throw gone(`“${title}”已下架`);
  if (hasLapsed(product)) throw gone(`“${title}”已于 ${product.validUntil} 截止`);
  // An order that costs nothing must not get round the password.
  if (product.priceFen === 0 && product.password) {
    throw forbidden(`“${title}”需要输入密码才能开通`, { reason: 'password' });
  }
}

async function loadOwnership(userId: string, batch: Product[]): Promise<Set<string>> {
  const ownable = batch.filter(({ type }) => !saleRulesOf(type).isRepeatable);
  return ownedProductIds(
    userId,
    ownable.map(({ id }) => id),
  );
}

/** Refuses, with the cause, what the person cannot buy now in this quantity. */
type Examiner = (product: Product, quantity: number) => Goods;

/** Looks up a batch, with a fixed number of statements for each type in it. */
export async function loadExaminer(userId: string, batch: Product[]): Promise<Examiner> {
  const owned = await loadOwnership(userId, batch);
  const objections = new Map<ProductType, ObjectionTo | undefined>();
  for (const type of new Set(batch.map((product) => product.type))) {
    const ids = batch.filter((product) => product.type === type).map(({ id }) => id);
    objections.set(type, await saleRulesOf(type).loadObjections?.(ids, userId));
  }

  return (product, quantity) => {
    assertOnSale(product);
    const { maxQuantity = 1 } = saleRulesOf(product.type);
    if (quantity > maxQuantity)
      throw badRequest(`“${product.title}”一次最多购买 ${maxQuantity} 件`);
    const objection = objections.get(product.type)?.(product, quantity);
    if (objection) throw conflict(objection);

    const isOwned = owned.has(product.id);
    // Or time could be piled up for nothing, against the day that it gets a price.
    if (isOwned && product.priceFen === 0)
      throw conflict(`你已经拥有“${product.title}”，不需要再领取`);
    return { product, quantity, isOwned };
  };
}

export async function examineGoods(
  userId: string,
  product: Product,
  quantity: number,
): Promise<Goods> {
  return (await loadExaminer(userId, [product]))(product, quantity);
}

function assertRechargeStandsAlone(goods: Goods[], { offer, salesperson, coupon }: Purchase): void {
  if (!goods.some(({ product }) => saleRulesOf(product.type).isRecharge)) return;
  if (goods.length > 1) throw badRequest('充值需要单独下单');
  if (offer || coupon || salesperson?.discountFen) throw badRequest('充值不能使用优惠');
}

export async function gatherGoods(purchase: Purchase): Promise<Goods[]> {
  const goods: Goods[] = [];
  for (const { productId, quantity } of purchase.items) {
    goods.push(await examineGoods(purchase.userId, await readProduct(productId), quantity));
  }
  assertRechargeStandsAlone(goods, purchase);
  return goods;
}

export function ownershipWarning({ title, validDays }: Product): string {
  const owned = `你已经拥有“${title}”`;
  return validDays ? `${owned}，再次购买的 ${validDays} 天会接在现有的有效期之后` : owned;
}

/** A quote's warnings, for an order that has been placed and so is past being refused. */
export async function warnOfOwned(
  userId: string,
  items: { productId: string }[],
): Promise<string[]> {
  const batch: Product[] = [];
  for (const { productId } of items) batch.push(await readProduct(productId));
  const owned = await loadOwnership(userId, batch);
  return batch.filter(({ id }) => owned.has(id)).map(ownershipWarning);
}
