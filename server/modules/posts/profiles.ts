import { and, eq } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { CommunityProfile } from '@contract/posts';
import type { ProductCard } from '@contract/products';
import type { Neighbour } from '@contract/relations';
import { accounts, publicNameHolds } from '@server/modules/accounts';
import { entitlements, isInForce } from '@server/modules/entitlements';
import { listProductCards, products } from '@server/modules/products';
import {
  assertNoBlock,
  follows,
  hasBlocked,
  isAtPeaceWith,
  selectNeighbours,
} from '@server/modules/relations';
import { db } from '@server/runtime/context';
import { anyRow, foundRow, selectPage } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { isPublic } from './reading';
import { openProfiles, posts } from './tables';

async function showsStudy(userId: string): Promise<boolean> {
  return (await db().$count(openProfiles, eq(openProfiles.userId, userId))) > 0;
}

export async function setShowsStudy(userId: string, isShown: boolean): Promise<void> {
  if (isShown) await db().insert(openProfiles).values({ userId }).onConflictDoNothing();
  else await db().delete(openProfiles).where(eq(openProfiles.userId, userId));
}

export async function assertStudyShown(viewerId: string | null, userId: string): Promise<void> {
  if (viewerId === userId) return;
  if (!(await showsStudy(userId))) throw forbidden('对方没有公开收藏和课程');
  if (viewerId) await assertNoBlock(viewerId, userId);
}

export async function readProfile(viewerId: string | null, id: string): Promise<CommunityProfile> {
  const person = foundRow(
    await selectNeighbours(viewerId, eq(accounts.id, id)),
    '用户不存在或已注销',
  );
  return {
    ...person,
    postCount: await db().$count(posts, and(eq(posts.userId, id), isPublic())),
    followCount: await db().$count(follows, eq(follows.userId, id)),
    fanCount: await db().$count(follows, eq(follows.otherId, id)),
    isBlocked: viewerId !== null && (await hasBlocked(viewerId, id)),
    showsStudy: await showsStudy(id),
  };
}

export async function listStudiedCourses(
  viewerId: string | null,
  { id, ...page }: PageRequest & { id: string },
): Promise<Page<ProductCard>> {
  await assertStudyShown(viewerId, id);
  const isHeld = and(
    eq(entitlements.productId, products.id),
    eq(entitlements.userId, id),
    isInForce(),
  );
  const where = anyRow(entitlements, isHeld);
  return listProductCards({ ...page, type: 'course', sort: 'default', where }, viewerId);
}

/** Someone who has never posted stays out of it, so the school's roll cannot be read off. */
export async function searchPeople(
  viewerId: string | null,
  { keyword, ...page }: PageRequest & { keyword: string },
): Promise<Page<Neighbour>> {
  const where = and(
    await publicNameHolds(keyword),
    anyRow(posts, and(eq(posts.userId, accounts.id), isPublic())),
    isAtPeaceWith(viewerId, accounts.id),
  );
  return selectPage(selectNeighbours(viewerId, where).orderBy(accounts.id), page);
}
