import { eq } from 'drizzle-orm';
import { HELD_TYPES, type ProductAccess } from '@contract/entitlements';
import { accounts, readOpenAccount } from '@server/modules/accounts';
import { readProduct, type Product } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { DAY_MS } from '@server/runtime/time';
import { listHeld, readAccess } from './access';
import { grantEntitlement, lockAccessTo, type Holder } from './grants';
import type { Entitlement } from './tables';
import { endOfLastDay, expiryUnder, hasLapsed } from './validity';

/** Null never ends. Left out, the product's own validity applies. */
type LastDay = string | null | undefined;

interface StaffGrant extends Holder {
  lastDay?: LastDay;
  grantedById?: string;
}

export function assertNotPast(lastDay: string | null, field = 'lastDay'): void {
  if (hasLapsed({ validDays: null, validUntil: lastDay })) {
    throw invalidField(field, `截止日期 ${lastDay} 已过，请指定新的截止日期`);
  }
}

/** Refuses a grant that nobody could use, so that staff do not believe it worked. */
export async function readGrantable(productId: string, lastDay: LastDay): Promise<Product> {
  const product = await readProduct(productId);
  if (!HELD_TYPES.includes(product.type)) {
    throw conflict(`“${product.title}”不能开通：只能开通课程、试卷和会员这类学习内容`);
  }
  if (product.state === 'draft') throw conflict(`“${product.title}”还是草稿，发布后才能开通`);
  assertNotPast(lastDay === undefined ? product.validUntil : lastDay);
  return product;
}

const statedExpiry = (lastDay: LastDay): Date | null | undefined =>
  typeof lastDay === 'string' ? endOfLastDay(lastDay) : lastDay;

/**
 * Undefined leaves an earlier staff grant as it is, so that a repeat does not restart its period.
 * One that was made for less than the product's own validity, as a trial is, gets that in full.
 */
async function expiryFor(
  userId: string,
  product: Product,
  lastDay: LastDay,
): Promise<Date | null | undefined> {
  if (lastDay !== undefined) return statedExpiry(lastDay);
  const end = expiryUnder(product);
  const isTrial = ({ source, createdAt, expiresAt, revokedAt }: Entitlement): boolean => {
    if (source !== 'staff' || revokedAt || !expiresAt || expiresAt <= now()) return false;
    if (!product.validDays) return end === null || expiresAt < end;
    return Math.round((+expiresAt - +createdAt) / DAY_MS) < product.validDays;
  };
  return (await listHeld(userId, product.id)).some(isTrial) ? end : undefined;
}

/** A stated last day replaces that of an earlier staff grant, even if it comes sooner. */
export async function grantAsStaff({ lastDay, ...grant }: StaffGrant): Promise<ProductAccess> {
  foundRow(await db().select().from(accounts).where(eq(accounts.id, grant.userId)), '学员不存在');
  await readOpenAccount(grant.userId);
  const product = await readGrantable(grant.productId, lastDay);
  const expiresAt = await expiryFor(grant.userId, product, lastDay);
  return grantEntitlement({ ...grant, source: 'staff', expiresAt });
}

/**
 * For grants to many people, which must never shorten what one of them has. Takes the product from
 * `readGrantable`, and says whether the person gained anything.
 */
export async function grantUnlessHeld(
  product: Product,
  { lastDay, ...grant }: Omit<StaffGrant, 'productId'>,
): Promise<boolean> {
  await lockAccessTo(product.id);
  const before = await readAccess(grant.userId, product.id);
  const expiresAt = await expiryFor(grant.userId, product, lastDay);
  if (before.state === 'active') {
    const end = expiresAt === undefined ? expiryUnder(product) : expiresAt;
    if (before.expiresAt === null || (end && end <= new Date(before.expiresAt))) return false;
  }
  const after = await grantEntitlement({
    ...grant,
    productId: product.id,
    source: 'staff',
    expiresAt,
  });
  return before.state !== after.state || before.expiresAt !== after.expiresAt;
}
