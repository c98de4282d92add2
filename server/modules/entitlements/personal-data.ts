import { eq } from 'drizzle-orm';
import { SOURCE_LABELS } from '@contract/entitlements';
import { products, readProduct } from '@server/modules/products';
import { db } from '@server/runtime/context';
import {
  inWords,
  lookUp,
  personRows,
  staffReference,
  type Merge,
  type PersonalData,
} from '@server/runtime/personal-data';
import { listHeld, ownedProductIds, readAccess } from './access';
import { changeAccess, lockAccessTo } from './grants';
import { entitlements, type Entitlement } from './tables';
import { lastDayBefore } from './validity';

const endOf = ({ revokedAt, expiresAt }: Entitlement): number =>
  revokedAt ? -Infinity : (expiresAt?.getTime() ?? Infinity);

/** Of two from one order, gift or code, only the longer can stay. */
async function handOver(moved: Entitlement, keptId: string): Promise<void> {
  const twin = (await listHeld(keptId, moved.productId)).find(
    ({ source, sourceId }) =>
      sourceId !== null && sourceId === moved.sourceId && source === moved.source,
  );
  if (twin) {
    const shorter = endOf(twin) < endOf(moved) ? twin : moved;
    await db().delete(entitlements).where(eq(entitlements.id, shorter.id));
  }
  await db().update(entitlements).set({ userId: keptId }).where(eq(entitlements.id, moved.id));
}

/** Both holders' changes pass through `changeAccess`, so each product counts the person once. */
async function moveEntitlements({ keptId, absorbedId }: Merge): Promise<void> {
  const held = await db()
    .select()
    .from(entitlements)
    .where(eq(entitlements.userId, absorbedId))
    .orderBy(entitlements.productId);
  const mirrors = held.filter(({ source }) => source === 'membership' || source === 'bundle');
  // As a purchase does, it locks what covers before what is covered.
  const coveringIds = new Set(mirrors.flatMap(({ sourceId }) => sourceId ?? []));
  for (const id of [...coveringIds].toSorted()) await lockAccessTo(id);
  // Mirrors go first: those left behind would be revoked when what covers them leaves.
  for (const productId of new Set([...mirrors, ...held].map((one) => one.productId))) {
    await changeAccess({ userId: absorbedId, productId }, async (moving) => {
      await changeAccess({ userId: keptId, productId }, async () => {
        for (const entitlement of moving) await handOver(entitlement, keptId);
      });
    });
  }
}

async function closingLosses(userId: string): Promise<string[]> {
  const losses: string[] = [];
  for (const productId of await ownedProductIds(userId)) {
    const { title } = await readProduct(productId);
    const { expiresAt } = await readAccess(userId, productId);
    const validity = expiresAt ? `有效期至 ${lastDayBefore(new Date(expiresAt))}` : '长期有效';
    losses.push(`《${title}》（${validity}）`);
  }
  return losses;
}

export const personalData: PersonalData = {
  rows: [
    personRows(entitlements, 'userId', {
      label: '开通的课程',
      export: {
        课程: lookUp(entitlements.productId, products, products.title),
        开通方式: inWords(entitlements.source, SOURCE_LABELS),
        开通时间: entitlements.createdAt,
        到期时间: entitlements.expiresAt,
        收回时间: entitlements.revokedAt,
      },
      onClose: 'keep',
      onMerge: moveEntitlements,
      onClash: { key: ['productId'], says: '按较长的有效期' },
    }),
    staffReference(entitlements, 'grantedById'),
  ],
  closingLosses,
};
