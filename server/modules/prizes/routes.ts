import { and, desc, eq, getTableColumns, type SQL } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { parcels } from '@server/modules/parcels';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, foundRow, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { claimPrize, PRIZE_GONE } from './awarding';
import { prizes } from './tables';

const selectPrizes = (where: SQL | undefined) =>
  db()
    .select({
      ...getTableColumns(prizes),
      createdAt: asInstant(prizes.createdAt),
      claimedAt: asInstant(prizes.claimedAt),
      parcelState: parcels.state,
      name: accounts.name,
      phone: accounts.phone,
    })
    .from(prizes)
    .innerJoin(accounts, eq(accounts.id, prizes.userId))
    .leftJoin(parcels, eq(parcels.id, prizes.parcelId))
    .where(where)
    .orderBy(desc(prizes.createdAt), prizes.id)
    .$dynamic();

const isFrom = (sourceId?: string): SQL | undefined =>
  sourceId ? eq(prizes.sourceId, sourceId) : undefined;

export const routes = [
  route('GET /api/consumer-oc/LuckDraw/GetLuckDrawRecord', ({ caller, query }) =>
    selectPage(selectPrizes(and(eq(prizes.userId, caller.userId), isFrom(query.sourceId))), query),
  ),

  route('GET /api/consumer-oc/LuckDraw/GetLuckDrawRecordDetail', async ({ caller, query }) =>
    foundRow(
      await selectPrizes(and(eq(prizes.userId, caller.userId), eq(prizes.id, query.id))),
      PRIZE_GONE,
    ),
  ),

  route('POST /api/consumer-oc/LuckDraw/ClaimPrize', ({ caller, body }) =>
    claimPrize(caller.userId, body.id, body.addressId),
  ),

  route('GET /api/admin/prizes', async ({ caller, query }) => {
    const { items, total } = await selectPage(selectPrizes(isFrom(query.sourceId)), query);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),
];
