import { eq } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows, type PersonRows } from '@server/runtime/personal-data';
import { block, listBlocked } from './blocking';
import { follow, isFollowing, listRelated, unfollow } from './following';
import { blocks, follows } from './tables';

const routes = [
  route('POST /api/consumer-uc/PcCampusApp/FocusOnAlumni', ({ caller, body }) =>
    follow(caller.userId, body.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/CancelFocusOnAlumni', ({ caller, body }) =>
    unfollow(caller.userId, body.id),
  ),

  route('GET /api/consumer-uc/PcCampusApp/WhetherFollowThisPerson', async ({ caller, query }) => ({
    isFollowed: await isFollowing(caller.userId, query.id),
  })),

  route('GET /api/consumer-uc/PcCampusApp/MyAttentionPageList', ({ caller, query }) =>
    listRelated(caller.userId, 'follows', query),
  ),

  route('GET /api/consumer-uc/PcCampusApp/MyFansPageList', ({ caller, query }) =>
    listRelated(caller.userId, 'fans', query),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/BlockPerson', ({ caller, body }) =>
    block(caller.userId, body.id, body.isBlocked),
  ),

  route('GET /api/consumer-uc/PcCampusApp/MyBlockedPageList', ({ caller, query }) =>
    listBlocked(caller.userId, query),
  ),
];

function rulesFor(table: typeof follows | typeof blocks, label: string): PersonRows[] {
  const rules = { onClose: 'delete', onMerge: 'move', onClash: { says: '只保留一条' } } as const;
  const named = { 用户: lookUp(table.otherId, accounts, accounts.name) };
  const incoming = personRows(table, 'otherId', { ...rules, export: false });
  return [
    personRows(table, 'userId', { ...rules, label, export: named }),
    {
      ...incoming,
      async merge(merge) {
        await incoming.merge(merge);
        // One of the two accounts may have followed or blocked the other.
        await db().delete(table).where(eq(table.userId, table.otherId));
      },
    },
  ];
}

export const relationsModule: Module = {
  routes,
  personalData: { rows: [...rulesFor(follows, '关注的人'), ...rulesFor(blocks, '黑名单')] },
};
