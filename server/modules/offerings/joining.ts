import type { ProductAccess } from '@contract/entitlements';
import type { OfferingType } from '@contract/offerings';
import { readAccess, unlockWithPassword } from '@server/modules/entitlements';
import { saleRulesOf } from '@server/modules/orders';
import { deliverProduct } from '@server/modules/products';
import { forbidden, gone } from '@server/runtime/errors';
import { closedReasonOf, readVisibleOffering, type StoredOffering } from './records';

type Joinable = StoredOffering & { objection: string | undefined };

/** Whatever stops a sale, such as a camp without an open term, stops the other ways in as well. */
async function readJoinable(id: string, userId: string, types?: OfferingType[]): Promise<Joinable> {
  const offering = await readVisibleOffering(id, userId, types);
  const closedReason = closedReasonOf(offering);
  const objectionTo = await saleRulesOf(offering.type).loadObjections?.([offering.id], userId);
  const objection = closedReason
    ? `“${offering.title}”${closedReason}`
    : objectionTo?.(offering, 1);
  return { ...offering, objection };
}

function assertOpen({ objection }: Joinable): void {
  if (objection) throw gone(objection);
}

export async function joinOffering(
  userId: string,
  id: string,
  types?: OfferingType[],
): Promise<ProductAccess> {
  const offering = await readJoinable(id, userId, types);
  const access = await readAccess(userId, id);
  if (access.state === 'active') return access;
  assertOpen(offering);
  if (offering.priceFen > 0) throw forbidden('这是付费内容，购买后才能学习', { reason: 'paid' });
  if (offering.password) throw forbidden('需要输入密码才能加入', { reason: 'password' });
  await deliverProduct(offering, { userId, source: 'free' });
  return readAccess(userId, id);
}

export function unlockOffering(
  userId: string,
  productId: string,
  password: string,
): Promise<ProductAccess> {
  const lock = { noun: '加入', read: readJoinable, assertOpen };
  return unlockWithPassword(lock, { userId, productId }, password);
}
