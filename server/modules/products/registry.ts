import { and, eq, or, type SQL } from 'drizzle-orm';
import type { EntitlementSource } from '@contract/entitlements';
import type { ProductCard, ProductType } from '@contract/products';
import type { StaffMember } from '@server/runtime/http/route';
import { products, type Product } from './tables';

/** The part of a card that only the product's own module knows. */
export type CardDetails = Pick<ProductCard, 'byline' | 'extent' | 'isOwned'>;

export interface Delivery {
  userId: string;
  productId: string;
  source: EntitlementSource;
  /** The order, gift or code behind it. Each delivers once, however often it is repeated. */
  sourceId?: string;
}

export interface ProductKind {
  /** The specification's object type, by which the app opens the product's page. */
  objectType: number;
  /** Loads a batch, and returns how to describe each product in it. */
  present(ids: string[], viewerId: string | null): Promise<(id: string) => CardDetails>;
  deliver(delivery: Delivery): Promise<unknown>;
  /** A condition on `products` that matches those of this kind which a staff member manages. */
  managedBy(member: StaffMember): SQL;
  /** A condition on `products`, for a kind that keeps some published ones from learners' lists. */
  isListed?(): SQL;
}

/** One person's progress through each of these products, in percent. */
export type ProgressReader = (userId: string, ids: string[]) => Promise<Map<string, number>>;

const kinds = new Map<ProductType, ProductKind>();
const progressReaders = new Map<ProductType, ProgressReader>();

export function registerProductKind(type: ProductType, kind: ProductKind): void {
  kinds.set(type, kind);
}

/** Progress is kept by modules that build on the product's own, so they register separately. */
export function registerProgressReader(type: ProductType, reader: ProgressReader): void {
  progressReaders.set(type, reader);
}

export function kindOf(type: ProductType): ProductKind {
  const kind = kinds.get(type);
  if (!kind) throw new Error(`No module has registered the product type ${type}`);
  return kind;
}

export function isManagedBy(member: StaffMember): SQL | undefined {
  return or(
    ...[...kinds].map(([type, kind]) => and(eq(products.type, type), kind.managedBy(member))),
  );
}

export function isListed(): SQL | undefined {
  return or(...[...kinds].map(([type, kind]) => and(eq(products.type, type), kind.isListed?.())));
}

export function progressReaderOf(type: ProductType): ProgressReader | undefined {
  return progressReaders.get(type);
}

/** In percent, whether or not the person still holds the product. Null where none is kept. */
export async function readProgress(
  userId: string,
  { id, type }: Pick<Product, 'id' | 'type'>,
): Promise<number | null> {
  return (await progressReaderOf(type)?.(userId, [id]))?.get(id) ?? null;
}

/** As `readProgress`, with a fixed number of queries for each type of product. */
export async function readProgresses(
  userId: string,
  batch: Pick<Product, 'id' | 'type'>[],
): Promise<Map<string, number>> {
  const percents: [string, number][] = [];
  for (const type of new Set(batch.map((product) => product.type))) {
    const ids = batch.filter((product) => product.type === type).map(({ id }) => id);
    percents.push(...((await progressReaderOf(type)?.(userId, ids)) ?? []));
  }
  return new Map(percents);
}

export async function deliverProduct(
  product: Product,
  delivery: Omit<Delivery, 'productId'>,
): Promise<void> {
  await kindOf(product.type).deliver({ ...delivery, productId: product.id });
}
