import type { OfferChoice, OfferKind } from '@contract/order-terms';
import type { ProductType } from '@contract/products';
import type { Product } from '@server/modules/products';
import type { Order, OrderItem } from './tables';

export interface PlacedOrder extends Order {
  items: OrderItem[];
}

/**
 * Follows every order, inside the transaction that changes it and with its row locked. Work that
 * can wait listens to an event instead.
 */
export interface OrderHook {
  /** Takes stock or a place. Only this step may refuse, which undoes the order. */
  placed?(order: PlacedOrder): Promise<void>;
  paid?(order: PlacedOrder): Promise<void>;
  delivered?(order: PlacedOrder): Promise<void>;
  /** It was never paid in full: gives back what `placed` took. */
  closed?(order: PlacedOrder): Promise<void>;
  /** After each refund, with the items that this one took back. */
  refunded?(order: PlacedOrder, revoked: OrderItem[]): Promise<void>;
}

export interface OfferTerms {
  /** The price of one, in place of the product's own. */
  unitFen: number;
  allowsCoupon: boolean;
  /** Shortens the time to pay. */
  payBy?: Date;
}

/** An activity that changes a price. Its hook follows only its own orders. */
export interface Offer extends OrderHook {
  /** Refuses, with the cause, when this person cannot have the product under the activity. */
  termsFor(choice: OfferChoice, product: Product, userId: string): Promise<OfferTerms>;
  /** A paid order stays `held` until the activity calls `releaseOrder`, or refunds it. */
  holdsDelivery?: boolean;
  /** The other paid order of one purchase. Taking back either repays the same share of both. */
  findPartner?(order: Order): Promise<Order | undefined>;
}

/** Why the person cannot buy so many of a product now, if they cannot. */
export type ObjectionTo = (product: Product, quantity: number) => string | undefined;

/** How a type of product is sold, where that differs from a course. */
export interface SaleRules {
  isShipped?: boolean;
  maxQuantity?: number;
  /** Owning one is no reason to warn against another. */
  isRepeatable?: boolean;
  /** Money turned into coins: sold alone, never discounted, and not paid for from the wallet. */
  isRecharge?: boolean;
  /** Looks up a batch of products of this type for one person. */
  loadObjections?(productIds: string[], userId: string): Promise<ObjectionTo>;
  /** The most that the school may refund of an item now, where what it delivered can be used up. */
  refundableFen?(item: OrderItem, userId: string): Promise<number>;
  /** Takes back what an item delivered besides entitlements whose `sourceId` is its id. */
  revoke?(item: OrderItem, userId: string): Promise<void>;
}

const hooks = new Set<OrderHook>();
const offers = new Map<OfferKind, Offer | undefined>();
const saleRules = new Map<ProductType, SaleRules | undefined>();

/** Undoes a registration, which only a test has cause to do. */
type Undo = () => void;

function replaceIn<Key, Value>(
  registry: Map<Key, Value | undefined>,
  key: Key,
  value: Value,
): Undo {
  const before = registry.get(key);
  registry.set(key, value);
  return () => void registry.set(key, before);
}

export function registerOrderHook(hook: OrderHook): Undo {
  hooks.add(hook);
  return () => void hooks.delete(hook);
}

export function registerOffer(kind: OfferKind, offer: Offer): Undo {
  return replaceIn(offers, kind, offer);
}

export function registerSaleRules(type: ProductType, rules: SaleRules): Undo {
  return replaceIn(saleRules, type, rules);
}

export function offerOf(kind: OfferKind): Offer {
  const offer = offers.get(kind);
  if (!offer) throw new Error(`No module has registered the offer ${kind}`);
  return offer;
}

export const saleRulesOf = (type: ProductType): SaleRules => saleRules.get(type) ?? {};

export function hooksOf({ offerKind }: Order): OrderHook[] {
  return offerKind ? [offerOf(offerKind), ...hooks] : [...hooks];
}
