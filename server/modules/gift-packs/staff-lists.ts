import { and, count, desc, eq, getTableColumns, inArray, isNull, sql } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { GiftPackRecord, PackTaker } from '@contract/gift-packs-staff';
import type { ParsedInput } from '@contract/index';
import type { WareQuery } from '@contract/wares';
import { accounts, matchesKeyword } from '@server/modules/accounts';
import { orders } from '@server/modules/orders';
import { matchesWareQuery, products } from '@server/modules/products';
import { phoneFor, seesPhones } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { onlyRow, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import {
  availabilityOf,
  loadContents,
  readPack,
  selectPacks,
  showWindow,
  usesStock,
  type Pack,
} from './records';
import { takings, type Taking } from './tables';

async function toRecords(packs: Pack[]): Promise<GiftPackRecord[]> {
  const ids = packs.map(({ id }) => id);
  const contentsOf = await loadContents(ids);
  const tallies = await db()
    .select({
      packId: takings.packId,
      takenCount: count(),
      usedStock: count(sql`case when ${usesStock} then 1 end`),
    })
    .from(takings)
    .where(and(inArray(takings.packId, ids), isNull(takings.revokedAt)))
    .groupBy(takings.packId);

  return packs.map((pack) => {
    const contents = contentsOf(pack.id);
    const { takenCount = 0, usedStock = 0 } =
      tallies.find(({ packId }) => packId === pack.id) ?? {};
    return {
      ...pack,
      ...showWindow(pack),
      productIds: contents.products.map(({ id }) => id),
      coupons: contents.coupons.map(({ id, quantity }) => ({ couponId: id, quantity })),
      packState: availabilityOf(pack, contents, usedStock).state,
      takenCount,
    };
  });
}

export async function readRecord(packId: string): Promise<GiftPackRecord> {
  return onlyRow(await toRecords([await readPack(packId)]));
}

export async function listRecords(query: WareQuery): Promise<Page<GiftPackRecord>> {
  const matches = selectPacks(matchesWareQuery(query)).orderBy(desc(products.id));
  const { items, total } = await selectPage(matches, query);
  return { items: await toRecords(items), total };
}

function stateOf({ deliveredAt, revokedAt }: Taking): PackTaker['state'] {
  if (revokedAt) return 'revoked';
  return deliveredAt ? 'delivered' : 'pending';
}

export async function listTakers(
  viewer: StaffMember,
  packId: string,
  { keyword, ...page }: ParsedInput<'GET /api/admin/gift-packs/{id}/takers'>['query'],
): Promise<Page<PackTaker>> {
  await readPack(packId);
  const { name, phone } = accounts;
  const isSought = keyword ? matchesKeyword(keyword, seesPhones(viewer)) : undefined;
  const matches = db()
    .select({ ...getTableColumns(takings), name, phone, orderNumber: orders.number })
    .from(takings)
    .innerJoin(accounts, eq(accounts.id, takings.userId))
    .leftJoin(orders, eq(orders.id, takings.orderId))
    .where(and(eq(takings.packId, packId), isSought))
    .orderBy(desc(takings.id))
    .$dynamic();
  const { items, total } = await selectPage(matches, page);
  const takers = items.map((row) => ({
    ...row,
    phone: phoneFor(viewer, row.phone),
    state: stateOf(row),
    createdAt: row.createdAt.toISOString(),
  }));
  return { items: takers, total };
}
