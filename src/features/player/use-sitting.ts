import { useEffect, useState } from 'react';
import {
  type PendingReport,
  reportCall,
  saveReport,
  sendReports,
} from '@app/features/study/outbox';
import { useSession } from '@app/lib/auth';
import { callOnClose } from '@app/lib/call-on-close';
import { usePageVisible } from '@app/lib/page-context';
import type { PlayInfo } from '@contract/player';
import { Sitting } from './sitting';

const SAVE_EVERY_MS = 1000;
const SEND_EVERY_MS = 5000;

export interface Recorder {
  sitting: Sitting;
  /** Writes the sitting to the device, and returns its latest report. */
  save(): PendingReport | undefined;
  /** Saves it and sends it to the server. */
  send(): void;
}

function createRecorder({ ticket, startMs }: PlayInfo): Recorder {
  // Read once: the last report of a sitting may be saved after its person has logged out.
  const { userId } = useSession.getState();
  const sitting = new Sitting(startMs);
  let latest: PendingReport | undefined;

  function save(): PendingReport | undefined {
    if (!ticket || !userId) return undefined;
    const pending = sitting.takeReport(ticket, Date.now());
    if (pending) saveReport(userId, pending);
    latest = pending ?? latest;
    return latest;
  }

  return { sitting, save, send: () => save() && void sendReports() };
}

/** Keeps a lesson's progress on the device, and sends it as it goes and when the person leaves. */
export function useSitting(lesson: PlayInfo): Recorder {
  const [recorder] = useState(() => createRecorder(lesson));
  const isVisible = usePageVisible();

  useEffect(() => {
    if (!isVisible) return;
    const timers = [
      setInterval(recorder.save, SAVE_EVERY_MS),
      setInterval(recorder.send, SEND_EVERY_MS),
    ];
    return () => {
      timers.forEach((timer) => clearInterval(timer));
      recorder.send();
    };
  }, [recorder, isVisible]);

  useEffect(
    () =>
      callOnClose(() => {
        const pending = recorder.save();
        return pending && reportCall(pending);
      }),
    [recorder],
  );

  return recorder;
}
