import { and, desc, eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { revokeEntitlements } from './grants';
import { grantAsStaff } from './staff-grants';
import { entitlements } from './tables';

export const routes = [
  route('GET /api/admin/entitlements', async ({ query }) => {
    const matches = db()
      .select()
      .from(entitlements)
      .where(
        and(
          query.userId ? eq(entitlements.userId, query.userId) : undefined,
          query.productId ? eq(entitlements.productId, query.productId) : undefined,
        ),
      )
      .orderBy(desc(entitlements.id))
      .$dynamic();
    const { items, total } = await selectPage(matches, query);
    return {
      total,
      items: items.map((row) => ({
        ...row,
        createdAt: row.createdAt.toISOString(),
        expiresAt: row.expiresAt?.toISOString() ?? null,
        revokedAt: row.revokedAt?.toISOString() ?? null,
      })),
    };
  }),

  route('POST /api/admin/entitlements/grant', ({ caller, body }) =>
    grantAsStaff({ ...body, grantedById: caller.userId }),
  ),

  route('POST /api/admin/entitlements/revoke', ({ body: { source, ...holder } }) =>
    revokeEntitlements(holder, { source }),
  ),
];
