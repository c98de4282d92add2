import { and, eq, lt } from 'drizzle-orm';
import type { Replay } from '@contract/lives-staff';
import { changeLesson, type LessonContent } from '@server/modules/courses';
import { storeFile } from '@server/modules/files';
import {
  assertHasStream,
  listAttendees,
  liveRooms,
  readRoom,
  switchRoom,
  tellRoom,
} from '@server/modules/live-rooms';
import { requireProviderSettings } from '@server/modules/provider-settings';
import { finishByAttendance } from '@server/modules/study';
import { openRecording } from '@server/providers/streaming/nginx';
import { transaction } from '@server/runtime/context';
import { conflict, notFound } from '@server/runtime/errors';
import type { Sweep } from '@server/runtime/jobs/define';
import { eachInOwnTransaction } from '@server/runtime/jobs/each';
import { fromNow, HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { findLives, readLive, type StoredLive } from './listing';
import { plannedMsOf } from './streams';
import { lives } from './tables';

/** Of the time on air, or of the planned length if that is shorter. */
const ATTENDED_SHARE = 0.6;
const FORGOTTEN_AFTER_MS = 4 * HOUR_MS;

export async function startLive(live: StoredLive): Promise<void> {
  if (live.state === 'replay') throw conflict('这节直播已经有回放，不能再开播');
  await assertHasStream(live);
  await switchRoom(live.id, 'on-air');
}

export async function endLive(live: StoredLive): Promise<void> {
  if (!(await switchRoom(live.id, 'ended'))) return;
  const lengthMs = Math.min((await readRoom(live.id)).airedMs, plannedMsOf(live));
  await finishByAttendance(live.id, await listAttendees(live.id, lengthMs * ATTENDED_SHARE));
}

export const endForgottenLives: Sweep = {
  name: 'lives.end-forgotten',
  everyMs: 10 * MINUTE_MS,
  async run() {
    const longAgo = fromNow(-FORGOTTEN_AFTER_MS);
    const isForgotten = and(
      eq(liveRooms.state, 'on-air'),
      lt(lives.endsAt, longAgo),
      lt(liveRooms.onAirAt, longAgo),
    );
    const forgotten = await transaction(() => findLives(isForgotten, null));
    await eachInOwnTransaction(forgotten, endLive, 'Live lessons were left on air');
  },
};

function assertOver({ state }: StoredLive): void {
  if (state === 'on-air' || state === 'upcoming') throw conflict('请先结束直播，再设置回放');
}

async function fetchRecording({ id, title }: StoredLive): Promise<string> {
  const settings = await transaction(() => requireProviderSettings('streaming'));
  const source = await openRecording(settings, id);
  if (!source)
    throw notFound('直播服务器上还没有这节课的录像。请先在 OBS 里停止推流，过一会儿再试');
  try {
    return (await storeFile({ source, name: `${title}.mp4`, visibility: 'private' })).id;
  } finally {
    source.destroy();
  }
}

/** Opens its own transactions. */
export async function attachReplay(live: StoredLive, replay: Replay): Promise<void> {
  assertOver(live);
  const content: LessonContent =
    replay.source === 'recording'
      ? { kind: 'video', fileId: await fetchRecording(live) }
      : { ...replay, kind: 'video' };
  await transaction(async () => {
    // Fetching a recording takes long enough for somebody to have gone on air again.
    assertOver(await readLive(live.id));
    await switchRoom(live.id, 'ended');
    await changeLesson(live.id, {}, content);
    tellRoom('LiveRoomChanged', { roomId: live.id });
  });
}
