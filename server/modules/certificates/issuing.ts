import { randomInt } from 'node:crypto';
import { and, desc, eq, inArray, isNull, ne, or } from 'drizzle-orm';
import type { Prospect } from '@contract/certificates';
import type { Page, PageRequest } from '@contract/common';
import { entitlements, readAccess } from '@server/modules/entitlements';
import {
  products,
  readProduct,
  readProgress,
  readProgresses,
  toCards,
} from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow, lockName, onlyRow, selectPage } from '@server/runtime/database/queries';
import { forbidden, notFound } from '@server/runtime/errors';
import { schoolDay } from '@server/runtime/time';
import { certificates, certifiedProducts, type StoredCertificate } from './tables';

/** Without the letters that are misread as digits. */
const NUMBER_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const NUMBER_LENGTH = 12;

/** In groups of four, however it was typed. */
function formatNumber(typed: string): string {
  const bare = typed.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '');
  return bare.replace(/(.{4})(?=.)/g, '$1-');
}

function newNumber(): string {
  const draw = (): string => NUMBER_ALPHABET.charAt(randomInt(NUMBER_ALPHABET.length));
  return formatNumber(Array.from({ length: NUMBER_LENGTH }, draw).join(''));
}

export async function readCertificate(number: string): Promise<StoredCertificate> {
  const rows = await db()
    .select()
    .from(certificates)
    .where(eq(certificates.number, formatNumber(number)));
  return foundRow(rows, '没有这个编号的证书');
}

/** The earliest first: merged accounts can leave a person with two for one product. */
function listOwn(userId: string, productIds: string[]): Promise<StoredCertificate[]> {
  return db()
    .select()
    .from(certificates)
    .where(and(eq(certificates.userId, userId), inArray(certificates.productId, productIds)))
    .orderBy(certificates.id);
}

export async function claimCertificate(
  userId: string,
  { productId, holderName }: { productId: string; holderName: string },
): Promise<StoredCertificate> {
  const product = await readProduct(productId);
  await lockName(`certificate:${userId}:${product.id}`);
  const [earlier] = await listOwn(userId, [productId]);
  if (earlier) return earlier;

  const isCertified = await db().$count(
    certifiedProducts,
    eq(certifiedProducts.productId, productId),
  );
  if (!isCertified || product.state === 'draft') throw notFound('这项内容没有结业证书');
  if ((await readAccess(userId, productId)).state === 'none') {
    throw forbidden('加入并学完之后才能领取证书');
  }
  const percent = (await readProgress(userId, product)) ?? 0;
  if (percent < 100) throw forbidden(`全部学完才能领取证书，你已完成 ${percent}%`);

  const { title, extent } = onlyRow(await toCards([product], null));
  const words = { holderName, title, extent, number: newNumber(), issuedOn: schoolDay() };
  return onlyRow(
    await db()
      .insert(certificates)
      .values({ userId, productId, ...words })
      .returning(),
  );
}

export async function listProspects(
  userId: string,
  { productId, ...page }: PageRequest & { productId?: string },
): Promise<Page<Prospect>> {
  const issued = db()
    .select({ id: certificates.productId })
    .from(certificates)
    .where(eq(certificates.userId, userId));
  const studied = db()
    .select({ id: entitlements.productId })
    .from(entitlements)
    .innerJoin(certifiedProducts, eq(certifiedProducts.productId, entitlements.productId))
    .where(and(eq(entitlements.userId, userId), isNull(entitlements.revokedAt)));
  const matches = db()
    .select()
    .from(products)
    .where(
      and(
        or(inArray(products.id, issued), inArray(products.id, studied)),
        ne(products.state, 'draft'),
        productId ? eq(products.id, productId) : undefined,
      ),
    )
    .orderBy(desc(inArray(products.id, issued)), desc(products.id));
  const { items, total } = await selectPage(matches.$dynamic(), page);

  const own = await listOwn(
    userId,
    items.map(({ id }) => id),
  );
  const percents = await readProgresses(userId, items);
  const prospects = items.map(({ id, type, title }) => {
    const certificate = own.find((one) => one.productId === id) ?? null;
    const percent = certificate ? 100 : (percents.get(id) ?? 0);
    return { productId: id, productType: type, title, percent, certificate };
  });
  return { items: prospects, total };
}
