import { and, eq, gt, lte } from 'drizzle-orm';
import { personReferred } from '@server/modules/attribution';
import { db, now } from '@server/runtime/context';
import { listenTo } from '@server/runtime/jobs/define';
import { DAY_MS, fromNow } from '@server/runtime/time';
import { readProgramme } from './programme';
import { customers, promoters, type Promoter } from './tables';

export async function findPromoter(userId: string): Promise<Promoter | undefined> {
  const [promoter] = await db().select().from(promoters).where(eq(promoters.userId, userId));
  return promoter;
}

export async function findActivePromoter(userId: string): Promise<Promoter | undefined> {
  const promoter = await findPromoter(userId);
  return promoter?.state === 'approved' ? promoter : undefined;
}

/** Whose customer a person was at that time, if that promoter is still at work. */
export async function findPromoterOf(userId: string, at: Date): Promise<Promoter | undefined> {
  const [bond] = await db()
    .select()
    .from(customers)
    .where(
      and(eq(customers.userId, userId), lte(customers.boundAt, at), gt(customers.expiresAt, at)),
    );
  return bond && findActivePromoter(bond.promoterId);
}

/**
 * The first promoter keeps a customer until the period ends. A promoter becomes nobody's customer,
 * or two of them could buy through each other.
 */
export async function bindCustomer(userId: string, promoterId: string): Promise<void> {
  const { isOn, bindDays } = await readProgramme();
  if (!isOn || !(await findActivePromoter(promoterId)) || (await findActivePromoter(userId)))
    return;
  const bond = { promoterId, boundAt: now(), expiresAt: fromNow(bindDays * DAY_MS) };
  await db()
    .insert(customers)
    .values({ userId, ...bond })
    .onConflictDoUpdate({
      target: [customers.schoolId, customers.userId],
      set: bond,
      setWhere: lte(customers.expiresAt, now()),
    });
}

export const bindReferred = listenTo(personReferred, 'promoters.bind', ({ userId, sharerId }) =>
  bindCustomer(userId, sharerId),
);
