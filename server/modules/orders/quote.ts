import { MAX_ORDER_FEN, OFFER_KINDS } from '@contract/order-terms';
import { badRequest } from '@server/runtime/errors';
import { parseInput } from '@server/runtime/http/parse-input';
import { showYuan } from '@server/runtime/money';
import { earliestEnd } from './deadline';
import { gatherGoods, ownershipWarning, type Goods } from './goods';
import { offerOf, saleRulesOf, type OfferTerms } from './registry';
import { quoteRequestSchema, type Purchase, type QuoteRequest } from './request';
import { spread, sumOf } from './spread';
import type { OrderItem } from './tables';

type Amounts = Pick<OrderItem, 'listFen' | 'offerDiscountFen' | 'couponDiscountFen' | 'totalFen'>;
export type QuoteLine = Amounts &
  Pick<OrderItem, 'productId' | 'productType' | 'title' | 'quantity'>;

export interface Quote extends Amounts {
  lines: QuoteLine[];
  /** Sentences to show before the buyer confirms. They do not stop the order. */
  warnings: string[];
  /** False for a recharge, and under an activity that takes no coupon. */
  allowsCoupon: boolean;
  /** Set when an activity, or a product's last day, may shorten the time to pay. */
  payBy?: Date;
}

async function readOfferTerms(goods: Goods[], purchase: Purchase): Promise<OfferTerms | undefined> {
  const { userId, offer, salesperson, coupon } = purchase;
  if (!offer) return undefined;
  const name = OFFER_KINDS[offer.kind];
  const [only, ...others] = goods;
  if (!only || others.length > 0) throw badRequest(`${name}商品需要单独下单`);
  if (salesperson?.discountFen) throw badRequest(`${name}订单不能再改价`);
  const terms = await offerOf(offer.kind).termsFor(offer, only.product, userId);
  if (coupon && !terms.allowsCoupon) throw badRequest(`${name}订单不能使用优惠券`);
  return terms;
}

function priceLine({ product, quantity }: Goods, terms?: OfferTerms): QuoteLine {
  const listFen = product.priceFen * quantity;
  // The product's own price may have been cut below the activity's.
  const totalFen = terms ? Math.min(terms.unitFen * quantity, listFen) : listFen;
  return {
    productId: product.id,
    productType: product.type,
    title: product.title,
    quantity,
    listFen,
    offerDiscountFen: listFen - totalFen,
    couponDiscountFen: 0,
    totalFen,
  };
}

function takeOff(
  lines: QuoteLine[],
  discount: 'offerDiscountFen' | 'couponDiscountFen',
  sharesFen: number[],
): QuoteLine[] {
  return lines.map((line, index) => {
    const shareFen = sharesFen[index] ?? 0;
    return { ...line, [discount]: line[discount] + shareFen, totalFen: line.totalFen - shareFen };
  });
}

function applySalesDiscount(lines: QuoteLine[], { salesperson }: Purchase): QuoteLine[] {
  if (!salesperson) return lines;
  const pricesFen = lines.map(({ totalFen }) => totalFen);
  const wholeFen = sumOf(pricesFen, (fen) => fen);
  if (salesperson.discountFen > wholeFen) {
    throw badRequest(`优惠金额不能超过订单金额 ${showYuan(wholeFen)}`);
  }
  return takeOff(lines, 'offerDiscountFen', spread(salesperson.discountFen, pricesFen));
}

/** A coupon that is worth more than what it covers gives no change. */
function applyCoupon(lines: QuoteLine[], { coupon }: Purchase): QuoteLine[] {
  if (!coupon) return lines;
  const pricesFen = lines.map(({ productId, totalFen }) =>
    coupon.productIds.includes(productId) ? totalFen : 0,
  );
  const coveredFen = sumOf(pricesFen, (fen) => fen);
  if (coveredFen === 0) throw badRequest('订单里没有可以使用这张优惠券的商品');
  const sharesFen = spread(Math.min(coupon.amountFen, coveredFen), pricesFen);
  return takeOff(lines, 'couponDiscountFen', sharesFen);
}

/** What an order would cost now, line by line. It refuses what cannot be bought, and writes nothing. */
export async function quoteOrder(request: QuoteRequest): Promise<Quote> {
  const purchase = parseInput(quoteRequestSchema, request);
  const goods = await gatherGoods(purchase);
  const terms = await readOfferTerms(goods, purchase);
  const priced = goods.map((one) => priceLine(one, terms));
  const lines = applyCoupon(applySalesDiscount(priced, purchase), purchase);

  const listFen = sumOf(lines, (line) => line.listFen);
  if (listFen > MAX_ORDER_FEN)
    throw badRequest(`一个订单的金额不能超过 ${showYuan(MAX_ORDER_FEN)}`);
  return {
    lines,
    listFen,
    offerDiscountFen: sumOf(lines, (line) => line.offerDiscountFen),
    couponDiscountFen: sumOf(lines, (line) => line.couponDiscountFen),
    totalFen: sumOf(lines, (line) => line.totalFen),
    warnings: goods
      .filter(({ isOwned }) => isOwned)
      .map(({ product }) => ownershipWarning(product)),
    allowsCoupon:
      (terms?.allowsCoupon ?? true) &&
      !lines.some(({ productType }) => saleRulesOf(productType).isRecharge),
    payBy: earliestEnd(
      goods.map(({ product }) => product),
      terms?.payBy,
    ),
  };
}
