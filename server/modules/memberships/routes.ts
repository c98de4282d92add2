import { and, eq, inArray, or } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Membership, MembershipDetails } from '@contract/memberships';
import { listCovered } from '@server/modules/covers';
import { ownedProductIds, readAccesses } from '@server/modules/entitlements';
import { productCards, products, toCards, type Product } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { onlyRow, selectPage } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { route } from '@server/runtime/http/route';
import { daysOf, isMembership, MEMBERSHIP_NOT_FOUND, readMembership } from './records';

async function describe(memberships: Product[], viewerId: string | null): Promise<Membership[]> {
  const cards = await toCards(memberships, viewerId);
  const accessTo = await readAccesses(
    viewerId,
    memberships.map(({ id }) => id),
  );
  return memberships.map((membership) => ({
    ...onlyRow(cards.filter(({ id }) => id === membership.id)),
    validDays: daysOf(membership),
    isOnSale: membership.state === 'published',
    access: accessTo(membership.id),
  }));
}

async function listOffered(viewerId: string | null, page: PageRequest): Promise<Page<Membership>> {
  const isHeld = inArray(products.id, [...(await ownedProductIds(viewerId))]);
  const matches = db()
    .select()
    .from(products)
    .where(and(isMembership, or(eq(products.state, 'published'), isHeld)))
    .orderBy(products.priceFen, products.id);
  const { items, total } = await selectPage(matches.$dynamic(), page);
  return { items: await describe(items, viewerId), total };
}

async function readDetails(id: string, viewerId: string | null): Promise<MembershipDetails> {
  const membership = await readMembership(id);
  if (membership.state === 'draft') throw notFound(MEMBERSHIP_NOT_FOUND);
  return {
    ...onlyRow(await describe([membership], viewerId)),
    products: await productCards(await listCovered(id), viewerId, { includeTakenDown: true }),
  };
}

export const routes = [
  route('GET /api/consumer-pc/Membership/GetPageList', ({ caller, query }) =>
    listOffered(caller.userId, query),
  ),

  route('GET /api/consumer-pc/Membership/GetDetail', ({ caller, query }) =>
    readDetails(query.id, caller.userId),
  ),
];
