import { eq } from 'drizzle-orm';
import type { ProductAccess } from '@contract/entitlements';
import { accounts } from '@server/modules/accounts';
import { readProduct } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { grantEntitlement, type Holder } from './grants';
import { endOfLastDay, hasLapsed } from './validity';

interface StaffGrant extends Holder {
  /** Null never ends. Left out, the product's own validity applies. */
  lastDay?: string | null;
  grantedById?: string;
}

/** Refuses a grant that the learner could not use, so that staff do not believe it worked. */
export async function grantAsStaff({ lastDay, ...grant }: StaffGrant): Promise<ProductAccess> {
  foundRow(await db().select().from(accounts).where(eq(accounts.id, grant.userId)), '学员不存在');
  const product = await readProduct(grant.productId);
  if (product.state === 'draft') throw conflict(`“${product.title}”还是草稿，发布后才能开通`);

  const validity = lastDay === undefined ? product : { validDays: null, validUntil: lastDay };
  if (hasLapsed(validity)) {
    throw invalidField('lastDay', `截止日期 ${validity.validUntil} 已过，请指定新的截止日期`);
  }
  const expiresAt = typeof lastDay === 'string' ? endOfLastDay(lastDay) : lastDay;
  return grantEntitlement({ ...grant, source: 'staff', expiresAt });
}
