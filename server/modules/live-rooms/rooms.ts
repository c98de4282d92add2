import { and, eq, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { id as idSchema } from '@contract/common';
import type { LiveMessages } from '@contract/live-rooms';
import { pushToRoom, type Room } from '@server/modules/hub';
import { db, now } from '@server/runtime/context';
import { prepared } from '@server/runtime/database/prepared';
import { foundRow } from '@server/runtime/database/queries';
import { forbidden, notFound, unauthorized } from '@server/runtime/errors';
import type { StaffMember } from '@server/runtime/http/route';
import { liveRooms, liveViewers, type LiveRoom, type Viewer } from './tables';

const ROOM_NOT_FOUND = '直播间不存在';
/** What its column holds: 24 days, which only a room that was left on air reaches. */
const MOST_AIRED_MS = 2 ** 31 - 1;

/** What a room needs to know of the thing that is shown in it. */
export interface RoomKind {
  /** Throws a refusal unless the person may watch. */
  admit(userId: string, roomId: string): Promise<unknown>;
  /** Throws a refusal unless the member may run the room. Gives its name for the audit log. */
  admitHost(member: StaffMember, roomId: string): Promise<string>;
  /** After a viewer's time has grown. */
  onWatched?(viewer: Viewer): Promise<void>;
}

const kinds = new Map<string, RoomKind>();

/** Returns the way to open a room of this kind. The name is stored, so it never changes. */
export function defineRoomKind(kind: string, rules: RoomKind): (id: string) => Promise<void> {
  kinds.set(kind, rules);
  return async (id) => void (await db().insert(liveRooms).values({ id, kind }));
}

export function kindOf({ kind }: LiveRoom): RoomKind {
  const rules = kinds.get(kind);
  if (!rules) throw new Error(`No module defines the kind of room named ${kind}`);
  return rules;
}

const selectRoom = prepared((orm) =>
  orm
    .select()
    .from(liveRooms)
    .where(eq(liveRooms.id, sql.placeholder('id'))),
);

export async function readRoom(id: string): Promise<LiveRoom> {
  return foundRow(await selectRoom().execute({ id }), ROOM_NOT_FOUND);
}

export const isViewer = (
  roomId: string | Placeholder,
  userId: string | Placeholder,
): SQL | undefined => and(eq(liveViewers.roomId, roomId), eq(liveViewers.userId, userId));

export const isGivenViewer = isViewer(sql.placeholder('roomId'), sql.placeholder('userId'));

const selectViewer = prepared((orm) => orm.select().from(liveViewers).where(isGivenViewer));

export async function findViewer(roomId: string, userId: string): Promise<Viewer | undefined> {
  const [viewer] = await selectViewer().execute({ roomId, userId });
  return viewer;
}

/** The one door to all that a room holds. */
export async function admitToRoom(userId: string, roomId: string): Promise<LiveRoom> {
  const [room, viewer] = await Promise.all([readRoom(roomId), findViewer(roomId, userId)]);
  await kindOf(room).admit(userId, room.id);
  if (viewer?.isKicked) {
    throw forbidden('你已被老师移出直播间', { reason: 'kicked' });
  }
  return room;
}

export const hubRoom: Room = {
  kind: 'live',
  async admit({ userId }, roomId) {
    if (!userId) throw unauthorized('请先登录');
    if (!idSchema.safeParse(roomId).success) throw notFound(ROOM_NOT_FOUND);
    await admitToRoom(userId, roomId);
  },
};

export function tellRoom<Name extends keyof LiveMessages>(
  name: Name,
  message: LiveMessages[Name],
): void {
  pushToRoom(hubRoom, message.roomId, name, message);
}

/** Says whether the room was in another state. One that has ended may go on air again. */
export async function switchRoom(roomId: string, state: 'on-air' | 'ended'): Promise<boolean> {
  const isIt = eq(liveRooms.id, roomId);
  const rows = await db().select().from(liveRooms).where(isIt).for('no key update');
  const room = foundRow(rows, ROOM_NOT_FOUND);
  if (room.state === state) return false;

  const stretchMs = room.state === 'on-air' && room.onAirAt ? +now() - +room.onAirAt : 0;
  const airedMs = Math.min(room.airedMs + stretchMs, MOST_AIRED_MS);
  const times = state === 'on-air' ? { onAirAt: now() } : { airedMs };
  await db()
    .update(liveRooms)
    .set({ state, ...times })
    .where(isIt);
  tellRoom('LiveRoomChanged', { roomId: room.id });
  return true;
}

/** For a live that was tried or broke off, and has been given a new time. */
export async function reopenRoom(roomId: string): Promise<void> {
  await db()
    .update(liveRooms)
    .set({ state: 'waiting', onAirAt: null, airedMs: 0 })
    .where(and(eq(liveRooms.id, roomId), eq(liveRooms.state, 'ended')));
  tellRoom('LiveRoomChanged', { roomId });
}
