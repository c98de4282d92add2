import { and, eq, lt } from 'drizzle-orm';
import { listBuyers } from '@server/modules/campaigns';
import { liveRooms, switchRoom, tellRoom } from '@server/modules/live-rooms';
import { orderPaid, orders } from '@server/modules/orders';
import { transaction } from '@server/runtime/context';
import { listenTo, type Sweep } from '@server/runtime/jobs/define';
import { fromNow, HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { isSoldBy, selectShows } from './reading';
import { shows } from './tables';

const FORGOTTEN_AFTER_MS = 4 * HOUR_MS;

export const announcePurchases = listenTo(
  orderPaid,
  'marketing-lives.announce-purchase',
  async ({ orderId }) => {
    for (const show of await selectShows(null, eq(liveRooms.state, 'on-air'))) {
      for (const buyer of await listBuyers(and(eq(orders.id, orderId), isSoldBy(show)))) {
        tellRoom('LivePurchase', { roomId: show.id, ...buyer });
      }
    }
  },
);

export const endForgottenShows: Sweep = {
  name: 'marketing-lives.end-forgotten',
  everyMs: 10 * MINUTE_MS,
  run: () =>
    transaction(async () => {
      const longAgo = fromNow(-FORGOTTEN_AFTER_MS);
      const isForgotten = and(
        eq(liveRooms.state, 'on-air'),
        lt(shows.endsAt, longAgo),
        lt(liveRooms.onAirAt, longAgo),
      );
      for (const { id } of await selectShows(null, isForgotten)) await switchRoom(id, 'ended');
    }),
};
