import { and, eq, gt, inArray, notInArray } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { Commission, CommissionKind } from '@contract/promoters';
import { maskName } from '@server/modules/accounts';
import { listProductCards, productCards, products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { route, type CallContext } from '@server/runtime/http/route';
import { findActivePromoter, findPromoter } from './customers';
import { hasBoughtOne, join, objectToJoining } from './joining';
import { percentFor, percentOf, readProgramme } from './programme';
import {
  isCustomerOf,
  isInState,
  listCustomers,
  listInvited,
  selectCommissions,
  totalEarnings,
} from './reports';
import { commissions, customers, promoters } from './tables';

async function listRewards(
  kind: CommissionKind,
  { caller, query }: CallContext<'GET /api/consumer-uc/PromotersApp/GetPromotionRewardPageList'>,
): Promise<Page<Commission>> {
  const isMine = and(eq(commissions.userId, caller.userId), eq(commissions.kind, kind));
  const { items, total } = await selectPage(
    selectCommissions(and(isMine, isInState(query.state))),
    query,
  );
  return { items: items.map((row) => ({ ...row, buyerName: maskName(row.buyerName) })), total };
}

export const routes = [
  route('GET /api/consumer-uc/PromotersApp/GetPromotersSettingInfo', readProgramme),

  route(
    'GET /api/consumer-uc/PromotersApp/QuerySpecifiedProductInformation',
    async ({ caller }) => {
      const { condition, productIds } = await readProgramme();
      return condition === 'product' ? productCards(productIds, caller.userId) : [];
    },
  ),

  route('GET /api/consumer-uc/PromotersApp/JudgeWhetherPurchasedProducts', async ({ caller }) =>
    hasBoughtOne(caller.userId, await readProgramme()),
  ),

  route('GET /api/consumer-uc/PromotersApp/DetermineWhetherBecomepromoter', async ({ caller }) => ({
    objection: await objectToJoining(caller.userId),
  })),

  route(
    'GET /api/consumer-uc/PromotersApp/DetermineWhetherApplicationSubmitted',
    async ({ caller }) => (await findPromoter(caller.userId)) ?? null,
  ),

  route('POST /api/consumer-uc/PromotersApp/DirectBecomePromoters', ({ caller }) =>
    join(caller.userId),
  ),

  route('POST /api/consumer-uc/PromotersApp/SubmitApplicationInformation', ({ caller, body }) =>
    join(caller.userId, body),
  ),

  route(
    'GET /api/consumer-uc/PromotersApp/DetermineWhetherShowSucPage',
    async ({ caller }) => (await findActivePromoter(caller.userId))?.hasSeenSuccess === false,
  ),

  route('PUT /api/consumer-uc/PromotersApp/ChangeWhetherShowSucPageInfo', async ({ caller }) => {
    await db()
      .update(promoters)
      .set({ hasSeenSuccess: true })
      .where(and(eq(promoters.userId, caller.userId), eq(promoters.state, 'approved')));
  }),

  route('GET /api/consumer-uc/PromotersApp/GetMyEarnings', async ({ caller }) => ({
    ...(await totalEarnings(caller.userId)),
    customerCount: await db().$count(customers, isCustomerOf(caller.userId)),
  })),

  route('GET /api/consumer-uc/PromotersApp/GetMyPromotersProduct', async ({ caller, query }) => {
    if (!(await findActivePromoter(caller.userId))) throw forbidden('你还不是推广员');
    const programme = await readProgramme();
    if (!programme.isOn) return { items: [], total: 0 };
    const idsWhere = (isPaying: boolean): string[] =>
      programme.rates.flatMap(({ productId, percent }) =>
        percent > 0 === isPaying ? productId : [],
      );
    const pays =
      programme.percent > 0
        ? notInArray(products.id, idsWhere(false))
        : inArray(products.id, idsWhere(true));
    const where = and(gt(products.priceFen, 0), pays);
    const { items, total } = await listProductCards({ ...query, where, sort: 'default' }, null);
    const priced = items.map((card) => ({
      ...card,
      commissionFen: percentOf(card.priceFen, percentFor(programme, card.id)),
    }));
    return { items: priced, total };
  }),

  route('GET /api/consumer-uc/PromotersApp/GetSharePageData', async ({ caller, query }) => {
    const programme = await readProgramme();
    const [card] = await productCards([query.id], null);
    if (!card || !programme.isOn || !(await findActivePromoter(caller.userId))) return null;
    const percent = percentFor(programme, card.id);
    const commissionFen = percentOf(card.priceFen, percent);
    return commissionFen > 0 ? { percent, commissionFen } : null;
  }),

  route('GET /api/consumer-uc/PromotersApp/GetPromotionRewardPageList', (call) =>
    listRewards('promotion', call),
  ),

  route('GET /api/consumer-uc/PromotersApp/GetInvitationRewardPageList', (call) =>
    listRewards('invitation', call),
  ),

  route('GET /api/consumer-uc/PromotersApp/GetPrCustomersPageList', ({ caller, query }) =>
    listCustomers(caller.userId, query),
  ),

  route('GET /api/consumer-uc/PromotersApp/GetPrPromotersPageList', ({ caller, query }) =>
    listInvited(caller.userId, query),
  ),
];
