import { and, desc, eq, getTableColumns, gte, inArray, sql, type SQL } from 'drizzle-orm';
import type { ShowState } from '@contract/marketing-lives';
import { liveRooms, liveViewers } from '@server/modules/live-rooms';
import { orderItems, orders } from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { anyRow, asInstant, foundRow } from '@server/runtime/database/queries';
import { fans, shows, showVisitors, type StoredShow } from './tables';

export const SHOW_GONE = '直播不存在或已取消';

export const stateOfShow = (): SQL<ShowState> => sql`case
  when ${liveRooms.state} = 'on-air' then 'on-air'
  when ${liveRooms.state} = 'waiting' and ${shows.endsAt} > ${now().toISOString()} then 'upcoming'
  when ${shows.replayId} is not null then 'replay'
  else 'ended' end`;

const isFan = (userId: string | null): SQL | undefined =>
  and(eq(fans.showId, shows.id), sql`${fans.userId} = ${userId}`);

export const isReservedBy = (userId: string | null): SQL<boolean> =>
  anyRow(fans, and(isFan(userId), eq(fans.isReserved, true)));

function likesOf(where: SQL | undefined): SQL<number> {
  const likes = db()
    .select({ likes: sql`sum(${fans.likeCount})` })
    .from(fans)
    .where(where);
  return sql`coalesce(${likes}, 0)`.mapWith(Number);
}

export const selectShows = (viewerId: string | null, where?: SQL) =>
  db()
    .select({
      ...getTableColumns(shows),
      startsAt: asInstant(shows.startsAt),
      endsAt: asInstant(shows.endsAt),
      state: stateOfShow(),
      isReserved: isReservedBy(viewerId),
      reservedCount: db().$count(fans, and(eq(fans.showId, shows.id), eq(fans.isReserved, true))),
      visitorCount: db().$count(showVisitors, eq(showVisitors.showId, shows.id)),
      likeCount: likesOf(eq(fans.showId, shows.id)),
      myLikeCount: likesOf(isFan(viewerId)),
    })
    .from(shows)
    .innerJoin(liveRooms, eq(liveRooms.id, shows.id))
    .where(where)
    .orderBy(
      desc(eq(liveRooms.state, 'on-air')),
      sql`case when ${stateOfShow()} = 'upcoming' then ${shows.startsAt} end`,
      desc(shows.startsAt),
      shows.id,
    )
    .$dynamic();

export type StatedShow = Awaited<ReturnType<typeof selectShows>>[number];

export async function readShow(viewerId: string | null, id: string): Promise<StatedShow> {
  const isIt = and(eq(shows.id, id), eq(shows.isOn, true));
  return foundRow(await selectShows(viewerId, isIt), SHOW_GONE);
}

export async function readAnyShow(id: string): Promise<StatedShow> {
  return foundRow(await selectShows(null, eq(shows.id, id)), SHOW_GONE);
}

/** A condition on `orders` and `orderItems`: a viewer ordered it after coming in. */
export function isSoldBy({
  id,
  productIds,
}: Pick<StoredShow, 'id' | 'productIds'>): SQL | undefined {
  const cameInFirst = and(
    eq(liveViewers.roomId, id),
    eq(liveViewers.userId, orders.userId),
    gte(orders.createdAt, liveViewers.enteredAt),
  );
  return and(inArray(orderItems.productId, productIds), anyRow(liveViewers, cameInFirst));
}
