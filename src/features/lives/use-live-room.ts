import { useEffect } from 'react';
import { api } from '@app/lib/api';
import { joinHubRoom, onHubMessage } from '@app/lib/hub-messages';
import { usePageVisible } from '@app/lib/page-context';
import { callKey } from '@app/lib/queries';
import { invalidateCalls, queryClient } from '@app/lib/query-client';
import type { KEEP_ALIVE_MS, LiveMessages } from '@contract/live-rooms';

const BEAT_MS: typeof KEEP_ALIVE_MS = 30_000;
const ONLINE = 'GET /api/consumer-uc/LiveInteract/GetOnLineUserDataInfo';

export function onRoomMessage<Name extends keyof LiveMessages>(
  roomId: string,
  name: Name,
  handler: (message: LiveMessages[Name]) => void,
): () => void {
  return onHubMessage<LiveMessages[Name]>(name, (message) => {
    if (message.roomId === roomId) handler(message);
  });
}

function refreshRoom(): void {
  void invalidateCalls(
    'GET /api/consumer-pc/Curriculum/LiveNodeInfo',
    'GET /api/consumer-uc/LiveInteract/CheckKickingByUser',
    'GET /api/consumer-uc/LiveInteract/CheckSpeakQualification',
    'GET /api/consumer-uc/LiveInteract/GetConfigItemList',
  );
}

/** Keeps the person in a room while its page shows, and its state fresh. */
export function useLiveRoom(roomId: string, isAdmitted: boolean): void {
  const isVisible = usePageVisible();

  // Also while shut out, since being let back in is told this way.
  useEffect(() => {
    const stops = [
      onRoomMessage(roomId, 'LiveRoomChanged', refreshRoom),
      onHubMessage('initialization', refreshRoom),
    ];
    return () => stops.forEach((stop) => stop());
  }, [roomId]);

  useEffect(() => {
    if (!isAdmitted || !isVisible) return undefined;
    function beat(): void {
      api('POST /api/consumer-uc/LiveInteract/AfterAdmissionSendMsg', { body: { roomId } })
        .then((online) => queryClient.setQueryData(callKey(ONLINE, { query: { roomId } }), online))
        // The next one makes up for it.
        .catch(() => undefined);
    }
    beat();
    const timer = setInterval(beat, BEAT_MS);
    const leave = joinHubRoom('live', roomId);
    return () => {
      clearInterval(timer);
      leave();
    };
  }, [roomId, isAdmitted, isVisible]);
}
