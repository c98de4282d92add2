import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Neighbour } from '@contract/relations';
import {
  accounts,
  isOpenAccount,
  personColumns,
  readOpenAccount,
  readPublicName,
} from '@server/modules/accounts';
import { notify } from '@server/modules/notices';
import { personalDetails } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { anyRow, selectPage } from '@server/runtime/database/queries';
import { badRequest } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { assertNoBlock, isFrom, lockPair } from './blocking';
import { follows } from './tables';

/** Each follow sends a notice, which would otherwise be a way to reach everybody. */
const FOLLOWING: RateLimit = {
  name: 'follows',
  max: 200,
  windowMs: DAY_MS,
  message: '24 小时内最多关注 200 次，请稍后再试',
};

export async function follow(userId: string, id: string): Promise<void> {
  const { id: otherId } = await readOpenAccount(id);
  if (otherId === userId) throw badRequest('不用关注自己');
  await lockPair(userId, otherId);
  await assertNoBlock(userId, otherId);
  await spend(FOLLOWING, userId);
  await db().insert(follows).values({ userId, otherId }).onConflictDoNothing();
  const words = { title: '你有新的粉丝', content: `${await readPublicName(userId)}关注了你` };
  await notify(otherId, '105-2', { id: userId }, words, idFor('followed', userId, otherId));
}

export async function unfollow(userId: string, otherId: string): Promise<void> {
  await db()
    .delete(follows)
    .where(isFrom(follows, userId, otherId));
}

export async function isFollowing(userId: string | null, otherId: string): Promise<boolean> {
  return userId !== null && (await db().$count(follows, isFrom(follows, userId, otherId))) > 0;
}

/** Open accounts, with whether the viewer follows each. */
export function selectNeighbours(viewerId: string | null, where?: SQL) {
  return db()
    .select({
      ...personColumns(),
      signature: sql<string>`coalesce(${personalDetails.signature}, '')`,
      isFollowed: anyRow(follows, viewerId ? isFrom(follows, viewerId, accounts.id) : sql`false`),
    })
    .from(accounts)
    .leftJoin(personalDetails, eq(personalDetails.userId, accounts.id))
    .where(and(isOpenAccount(), where))
    .$dynamic();
}

export function listRelated(
  viewerId: string | null,
  side: 'follows' | 'fans',
  { id, ...page }: PageRequest & { id: string },
): Promise<Page<Neighbour>> {
  const isRelated =
    side === 'follows' ? isFrom(follows, id, accounts.id) : isFrom(follows, accounts.id, id);
  const matches = selectNeighbours(viewerId)
    .innerJoin(follows, isRelated)
    .orderBy(desc(follows.createdAt), accounts.id);
  return selectPage(matches, page);
}
