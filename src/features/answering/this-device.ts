import { api, type ApiOptions } from '@app/lib/api';
import { ApiError } from '@app/lib/api-error';
import { messages } from '@app/lib/messages';
import { randomString } from '@app/lib/random';
import { useSession } from '@app/lib/session';
import { listStorage, readStorage, writeStorage } from '@app/lib/storage';
import { host } from '@app/platform/host';
import type { Sync } from '@contract/attempts';
import { Desk } from './engine/desk';
import { SMALL_BATCH_LENGTH } from './engine/outbox';
import type { AttemptServer } from './engine/ports';

const DEVICE_ID = 'answeringDeviceId';
const ID_LENGTH = 24;
const SMALL_BATCH_TIMEOUT_MS = 15_000;

/** New at each load of a tab. It also stands in for a device's id that could not be stored. */
const launchId = randomString(ID_LENGTH);

function deviceId(): string {
  const known = readStorage<string>(DEVICE_ID);
  if (!known) writeStorage(DEVICE_ID, launchId);
  return known ?? launchId;
}

/** Every later answer waits behind a call that hangs, so a short one is soon given up and repeated. */
const patienceFor = (sync: Sync): ApiOptions =>
  JSON.stringify(sync).length > SMALL_BATCH_LENGTH ? {} : { timeoutMs: SMALL_BATCH_TIMEOUT_MS };

/** Under anybody else's login the attempt would seem to be gone, and its answers be given up. */
function serverFor(userId: string): AttemptServer {
  function assertLoggedIn(): void {
    if (useSession.getState().userId !== userId) throw new ApiError(401, messages.loginExpired);
  }
  async function asOwner<Result>(call: () => Promise<Result>): Promise<Result> {
    assertLoggedIn();
    return call().finally(assertLoggedIn);
  }
  return {
    resume: (attemptId) =>
      asOwner(() =>
        api('POST /api/consumer-pc/TestPaper/ResumeAttempt', {
          body: { attemptId, deviceId: deviceId() },
        }),
      ),
    read: (id) =>
      asOwner(() => api('GET /api/consumer-pc/TestPaper/GetAttempt', { query: { id } })),
    sync: (body) =>
      asOwner(() =>
        api('POST /api/consumer-pc/TestPaper/SyncAnswers', { body }, patienceFor(body)),
      ),
    submit: (body) =>
      asOwner(() => api('POST /api/consumer-pc/TestPaper/Submit', { body }, patienceFor(body))),
  };
}

const desks = new Map<string, Desk>();

export function deskOf(userId: string): Desk {
  const desk =
    desks.get(userId) ??
    new Desk({
      userId,
      windowId: host.isBrowser ? launchId : null,
      shelf: { read: readStorage, write: writeStorage, list: listStorage },
      server: serverFor(userId),
    });
  desks.set(userId, desk);
  return desk;
}

useSession.subscribe((_session, { userId }) => {
  if (userId) desks.get(userId)?.close();
});
