import { guestFor } from '@server/modules/accounts';
import { productCards } from '@server/modules/products';
import { listBlockedIds } from '@server/modules/relations';
import { foundRow } from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { markRead } from './conversations';
import { handOverChats } from './handing-over';
import { listWaiting, readHistory } from './history';
import { countUnread, listConversations } from './inbox';
import { rulesOf, takeSeat } from './kinds';
import { sendMessage } from './sending';

export const routes = [
  route('GET /api/consumer-msc/PersonalLetter/GetSession', async ({ caller, platform, query }) => {
    const seat = await takeSeat({ ...query, caller, platform });
    return {
      ...seat,
      objection: (await rulesOf(seat.kind).objection(seat)) ?? null,
      blockedIds: seat.kind === 'circle' ? await listBlockedIds(seat.myId) : [],
      waiting: await listWaiting(seat),
    };
  }),

  route(
    'GET /api/consumer-msc/PersonalLetter/GetMessageList',
    async ({ caller, platform, query }) =>
      readHistory((await takeSeat({ ...query, caller, platform })).conversationId, query),
  ),

  route('GET /api/consumer-msc/PersonalLetter/GetProductCard', async ({ query }) =>
    foundRow(await productCards([query.id], null), '商品不存在或已下架'),
  ),

  routeInSteps(
    'POST /api/consumer-msc/PersonalLetter/Send',
    ({ caller, platform, body: { kind, id, ...content } }) =>
      sendMessage({ kind, id, caller, platform }, content),
  ),

  route('POST /api/consumer-msc/PersonalLetter/Read', async ({ caller, platform, body }) =>
    markRead(await takeSeat({ ...body, caller, platform }), body.sequence),
  ),

  route('GET /api/consumer-msc/PersonalLetter/GetSessionList', ({ caller, platform, query }) =>
    listConversations(caller.userId, platform, query),
  ),

  route('GET /api/consumer-msc/PersonalLetter/GetUnreadCount', async ({ caller, platform }) => ({
    count: await countUnread(caller.userId, platform),
  })),

  route('POST /api/consumer-msc/PersonalLetter/AdoptGuest', ({ caller, body }) =>
    handOverChats(guestFor(body.guestId).guestId, caller.userId),
  ),
];
