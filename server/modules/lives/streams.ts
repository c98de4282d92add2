import type { LiveNode } from '@contract/lives';
import type { LiveDesk } from '@contract/lives-staff';
import { admitToRoom, playUrlOf, pushOf } from '@server/modules/live-rooms';
import { now } from '@server/runtime/context';
import { MINUTE_MS } from '@server/runtime/time';
import { readLive, type StoredLive } from './listing';

export async function readLiveNode(userId: string, liveId: string): Promise<LiveNode> {
  await admitToRoom(userId, liveId);
  const live = await readLive(liveId, userId);
  const streamUrl = live.state === 'on-air' ? await playUrlOf(live) : null;
  return { ...live, streamUrl, serverTime: now().toISOString() };
}

export const plannedMsOf = ({ startsAt, endsAt }: StoredLive): number =>
  Date.parse(endsAt) - Date.parse(startsAt);

export async function describeForDesk(live: StoredLive): Promise<LiveDesk> {
  const isOver = live.state === 'replay';
  return {
    ...live,
    durationMinutes: plannedMsOf(live) / MINUTE_MS,
    previewUrl: isOver ? null : await playUrlOf(live),
    push: isOver ? null : await pushOf(live),
  };
}
