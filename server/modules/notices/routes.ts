import { route } from '@server/runtime/http/route';
import { countUnread, listNotices, readAllNotices, readNotice, summariseGroups } from './inbox';
import { listBroadcasts, sendSchoolNotice } from './school-notices';

export const routes = [
  route('GET /api/consumer-uc/Notice/GetList', ({ caller, query }) =>
    listNotices(caller.userId, query),
  ),

  route('GET /api/consumer-uc/Notice/GetUnreadCount', async ({ caller }) => ({
    count: await countUnread(caller.userId),
  })),

  route('GET /api/consumer-uc/Notice/GetGroupList', ({ caller }) => summariseGroups(caller.userId)),

  route('POST /api/consumer-uc/Notice/ReadByType', ({ caller, body }) =>
    readAllNotices(caller.userId, body.type),
  ),

  route('POST /api/consumer-uc/Notice/Read', ({ caller, body }) =>
    readNotice(caller.userId, body.id),
  ),

  route('POST /api/consumer-uc/Notice/ReadAll', ({ caller }) => readAllNotices(caller.userId)),

  route('GET /api/admin/notices', ({ query }) => listBroadcasts(query)),

  route('POST /api/admin/notices', async ({ caller, body, audit }) => {
    const { id, tagName } = await sendSchoolNotice(caller.userId, body);
    audit({ target: `${body.title}（${tagName ?? '全部学员'}）` });
    return { id };
  }),
];
