import { and, desc, eq, getTableColumns, isNull, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accounts, authorColumns } from '@server/modules/accounts';
import { TAKEN_DOWN } from '@server/modules/moderation';
import { db } from '@server/runtime/context';
import {
  anyRow,
  asInstant,
  containsText,
  foundRow,
  selectPage,
} from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { praises, remarks } from './tables';
import { deleteRemark, openThread, REMARK_GONE, writeRemark } from './writing';

const isPublic = (): SQL => eq(remarks.sharing, 'public');
const isBy = (viewerId: string | null): SQL<boolean> =>
  sql`coalesce(${remarks.userId} = ${viewerId}, false)`;

function selectRemarks(viewerId: string | null, where: SQL | undefined) {
  const replies = alias(remarks, 'replies');
  const isOfIt = eq(praises.remarkId, remarks.id);
  const replyCount = db()
    .select({ count: sql`count(*)` })
    .from(replies)
    .where(and(eq(replies.parentId, remarks.id), eq(replies.sharing, 'public')));
  return db()
    .select({
      ...getTableColumns(remarks),
      createdAt: asInstant(remarks.createdAt),
      author: authorColumns(),
      isMine: isBy(viewerId),
      praiseCount: db().$count(praises, isOfIt),
      isPraised: anyRow(praises, and(isOfIt, sql`${praises.userId} = ${viewerId}`)),
      replyCount: sql`${replyCount}`.mapWith(Number),
    })
    .from(remarks)
    .innerJoin(accounts, eq(accounts.id, remarks.userId))
    .where(where)
    .$dynamic();
}

export const routes = [
  route(
    'GET /api/consumer-uc/ExamineeComment/GetPageList',
    async ({ caller: { userId }, query }) => {
      const { objectId, parentId } = query;
      await openThread(userId, query);
      const isShown = and(
        eq(remarks.objectId, objectId),
        parentId ? eq(remarks.parentId, parentId) : isNull(remarks.parentId),
        or(isPublic(), isBy(userId)),
      );
      const order = parentId ? remarks.createdAt : desc(remarks.createdAt);
      return selectPage(selectRemarks(userId, isShown).orderBy(order, remarks.id), query);
    },
  ),

  routeInSteps('POST /api/consumer-uc/ExamineeComment/Create', ({ caller, platform, body }) =>
    writeRemark(caller.userId, platform, body),
  ),

  route('POST /api/consumer-uc/ExamineeComment/Praise', async ({ caller: { userId }, body }) => {
    const rows = await db()
      .select()
      .from(remarks)
      .where(and(eq(remarks.id, body.id), isPublic()))
      .for('key share');
    const { id: remarkId } = foundRow(rows, REMARK_GONE);
    await (body.isPraised
      ? db().insert(praises).values({ remarkId, userId }).onConflictDoNothing()
      : db()
          .delete(praises)
          .where(and(eq(praises.remarkId, remarkId), eq(praises.userId, userId))));
  }),

  route('POST /api/consumer-uc/ExamineeComment/Delete', ({ caller, body }) =>
    deleteRemark(caller.userId, body.id),
  ),

  route('GET /api/admin/remarks', ({ query }) => {
    const isWanted = and(
      isPublic(),
      query.keyword ? containsText(remarks.text, query.keyword) : undefined,
    );
    return selectPage(
      selectRemarks(null, isWanted).orderBy(desc(remarks.createdAt), remarks.id),
      query,
    );
  }),

  route('POST /api/admin/remarks/{id}/take-down', async ({ params, audit }) => {
    const rows = await db()
      .update(remarks)
      .set(TAKEN_DOWN)
      .where(and(eq(remarks.id, params.id), isPublic()))
      .returning();
    audit({ target: foundRow(rows, REMARK_GONE).objectTitle });
  }),
];
