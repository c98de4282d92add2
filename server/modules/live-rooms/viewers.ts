import { and, desc, eq, gt, not, or, sql, type SQL } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { ParsedInput } from '@contract/index';
import { KEEP_ALIVE_MS, type LiveViewer, type Restraint } from '@contract/live-rooms';
import { accounts, matchesKeyword, publicName, readAccount } from '@server/modules/accounts';
import { pushToUser, recheckConnections } from '@server/modules/hub';
import { phoneFor, seesPhones } from '@server/modules/staff';
import { db, now } from '@server/runtime/context';
import { CROWD, readForCrowd } from '@server/runtime/crowds';
import { prepared } from '@server/runtime/database/prepared';
import { asInstant, foundRow, onlyRow, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import { fromNow } from '@server/runtime/time';
import { isGivenViewer, isViewer, kindOf, tellRoom } from './rooms';
import { liveViewers, type LiveRoom, type Viewer } from './tables';

/** Allows for one lost call. */
const ABSENT_AFTER_MS = 2.5 * KEEP_ALIVE_MS;

const isOnline = (): SQL =>
  sql`(${and(gt(liveViewers.seenAt, fromNow(-ABSENT_AFTER_MS)), not(liveViewers.isKicked))})`;

export function countOnline(roomId: string): Promise<number> {
  const count = async (): Promise<number> =>
    db().$count(liveViewers, and(eq(liveViewers.roomId, roomId), isOnline()));
  return readForCrowd(`viewers ${roomId}`, count, (people) => people);
}

const selectLocked = prepared((orm) =>
  orm.select().from(liveViewers).where(isGivenViewer).for('update'),
);

const updateWatching = prepared((orm) =>
  orm
    .update(liveViewers)
    .set({
      seenAt: sql`${sql.placeholder('seenAt')}`,
      watchedMs: sql`${sql.placeholder('watchedMs')}`,
    })
    .where(isGivenViewer),
);

/** Makes the row if need be, and has the person's other calls wait. */
export async function lockViewer({ id: roomId, state }: LiveRoom, userId: string): Promise<Viewer> {
  const [known] = await selectLocked().execute({ roomId, userId });
  if (known) return known;

  const newcomers = await db()
    .insert(liveViewers)
    .values({ roomId, userId, enteredAt: now(), seenAt: now() })
    .onConflictDoNothing()
    .returning();
  if (newcomers.length > 0 && state !== 'ended' && (await countOnline(roomId)) < CROWD) {
    tellRoom('LiveEntered', { roomId, name: publicName((await readAccount(userId)).name) });
  }
  return onlyRow(
    newcomers.length > 0 ? newcomers : await selectLocked().execute({ roomId, userId }),
  );
}

/** All of a person's devices move one `seenAt`, so a second one adds no time. */
export async function keepAlive(room: LiveRoom, userId: string): Promise<void> {
  if (room.state === 'ended') return;
  const viewer = await lockViewer(room, userId);
  const wasPresent = +now() - +viewer.seenAt <= ABSENT_AFTER_MS;
  const onAirAt = room.state === 'on-air' ? room.onAirAt : null;
  const gainedMs = wasPresent && onAirAt ? +now() - Math.max(+viewer.seenAt, +onAirAt) : 0;
  const watchedMs = viewer.watchedMs + Math.max(0, gainedMs);
  await updateWatching().execute({ ...viewer, seenAt: now(), watchedMs });
  if (gainedMs > 0) await kindOf(room).onWatched?.({ ...viewer, watchedMs });
}

/** Gives what held before. */
export async function restrain(
  roomId: string,
  userId: string,
  changes: Partial<Restraint>,
): Promise<Restraint> {
  const rows = await db().select().from(liveViewers).where(isViewer(roomId, userId)).for('update');
  const before = foundRow(rows, '这位学员没有进过直播间');
  const { isMuted = before.isMuted, isKicked = before.isKicked } = changes;
  await db().update(liveViewers).set({ isMuted, isKicked }).where(isViewer(roomId, userId));
  pushToUser(before.userId, 'LiveRoomChanged', { roomId: before.roomId });
  if (isKicked) recheckConnections(before.userId);
  return before;
}

export async function listViewers(
  member: StaffMember,
  roomId: string,
  {
    keyword,
    isRestrained,
    ...page
  }: ParsedInput<'GET /api/admin/live-rooms/{id}/viewers'>['query'],
): Promise<Page<LiveViewer>> {
  const { userId, watchedMs, isMuted, isKicked } = liveViewers;
  const matches = db()
    .select({
      userId,
      watchedMs,
      isMuted,
      isKicked,
      name: accounts.name,
      phone: accounts.phone,
      isOnline: isOnline().mapWith(Boolean),
      enteredAt: asInstant(liveViewers.enteredAt),
    })
    .from(liveViewers)
    .innerJoin(accounts, eq(accounts.id, userId))
    .where(
      and(
        eq(liveViewers.roomId, roomId),
        keyword ? matchesKeyword(keyword, seesPhones(member)) : undefined,
        isRestrained ? or(eq(isMuted, true), eq(isKicked, true)) : undefined,
      ),
    )
    .orderBy(desc(isOnline()), liveViewers.enteredAt, userId);
  const { items, total } = await selectPage(matches.$dynamic(), page);
  return { items: items.map((row) => ({ ...row, phone: phoneFor(member, row.phone) })), total };
}

/** Those who watched at least this long. */
export async function listAttendees(roomId: string, leastMs: number): Promise<string[]> {
  const rows = await db()
    .select({ userId: liveViewers.userId })
    .from(liveViewers)
    .where(and(eq(liveViewers.roomId, roomId), gt(liveViewers.watchedMs, Math.floor(leastMs))));
  return rows.map(({ userId }) => userId);
}
