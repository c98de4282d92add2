import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { callOnClose } from '@app/lib/call-on-close';
import { onHubMessage } from '@app/lib/hub-messages';
import { usePageVisible } from '@app/lib/page-context';
import { queryClient } from '@app/lib/query-client';
import { useSession } from '@app/lib/session';
import { stored } from '@app/lib/stored-state';
import type { Outbox, OutboxState } from './engine/outbox';
import type { Sitting, SittingState } from './engine/sitting';
import { deskOf } from './this-device';
import { reportRefusals } from './unfinished';

/** How often a timed attempt asks the server, in case the hub's message about it was lost. */
const HEARTBEAT_MS = 30_000;
/** How often once the grace period is over, and the result is due. */
const OVERDUE_HEARTBEAT_MS = 3000;

export function useSittingState<Part>(
  sitting: Sitting,
  select: (state: SittingState) => Part,
): Part {
  return useStore(sitting.store, select);
}

export function useOutboxState<Part>(sitting: Sitting, select: (state: OutboxState) => Part): Part {
  return useStore(sitting.parts.outbox.store, select);
}

/** Has the pages that show progress and scores fetch them again. */
export function outdateProgress(): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).includes('/api/consumer-pc/'),
  });
}

async function sendLast(outbox: Outbox): Promise<void> {
  if (await outbox.send()) await Promise.all([outdateProgress(), reportRefusals(outbox)]);
}

function followClock(sitting: Sitting): () => void {
  const { clock } = sitting.parts;
  let askedAt = clock.elapsed();
  return clock.watch((hasJumped) => {
    sitting.reviewPhase();
    const { standing, phase } = sitting.store.getState();
    if (!standing?.closesAt || phase === 'handed-in') return;
    const isOverdue = clock.now() >= Date.parse(standing.closesAt);
    const isDue = clock.elapsed() - askedAt >= (isOverdue ? OVERDUE_HEARTBEAT_MS : HEARTBEAT_MS);
    if (!isDue && !hasJumped) return;
    askedAt = clock.elapsed();
    void sitting.checkIn();
  });
}

/** Keeps a sitting level with the server, until the returned function is called. */
function keepUp(sitting: Sitting): () => void {
  const checkIn = (): void => void sitting.checkIn();
  const stops = [
    followClock(sitting),
    stored.isConnected.subscribe((isConnected) => isConnected && checkIn()),
    onHubMessage('initialization', checkIn),
    onHubMessage<{ attemptId: string }>('AttemptChanged', ({ attemptId }) => {
      if (attemptId === sitting.parts.attemptId) void sitting.refresh();
    }),
  ];
  checkIn();
  return () => {
    for (const stop of stops) stop();
    // An app that goes to the background may be frozen before a timer fires.
    void sitting.parts.outbox.send();
  };
}

/** Opens an attempt on this device, or joins the screen that has it open. */
export function useSitting(attemptId: string): Sitting | undefined {
  const { userId } = useSession();
  const isVisible = usePageVisible();
  const [sitting, setSitting] = useState<Sitting>();

  useEffect(() => {
    if (!userId) return;
    const desk = deskOf(userId);
    const joined = desk.sit(attemptId);
    setSitting(joined);
    const stopWatchingClose = callOnClose(() => {
      const body = joined.parts.outbox.farewell();
      return body && { name: 'POST /api/consumer-pc/TestPaper/SyncAnswers', body };
    });
    return () => {
      stopWatchingClose();
      desk.leave(attemptId);
      const isStillHere = useSession.getState().userId === userId;
      if (isStillHere && !desk.isSitting(attemptId)) void sendLast(joined.parts.outbox);
    };
  }, [userId, attemptId]);

  useEffect(() => (sitting && isVisible ? keepUp(sitting) : undefined), [sitting, isVisible]);

  return sitting;
}
