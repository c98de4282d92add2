import { type ReactElement, useEffect, useState } from 'react';
import { usePageVisible } from '@app/lib/page-context';
import type { PlayInfo } from '@contract/player';
import { usePreparedLesson } from './player-queries';
import { StageMessage } from './stage-message';

const COUNTDOWN_SECONDS = 5;

export type OpenLesson = (lessonId: string, prepared?: PlayInfo) => void;

interface NextUpProps {
  next: NonNullable<PlayInfo['next']>;
  onOpen: OpenLesson;
  onReplay(): void;
}

/** Counts down to the next lesson once this one has ended. */
export function NextUp({ next, onOpen, onReplay }: NextUpProps): ReactElement {
  const { lessonId, title } = next;
  const prepared = usePreparedLesson(lessonId);
  const isVisible = usePageVisible();
  const [secondsLeft, setSecondsLeft] = useState(COUNTDOWN_SECONDS);
  const [isCancelled, setCancelled] = useState(false);

  useEffect(() => {
    if (isCancelled || !isVisible) return;
    const timer = setInterval(() => setSecondsLeft((seconds) => seconds - 1), 1000);
    return () => clearInterval(timer);
  }, [isCancelled, isVisible]);

  useEffect(() => {
    if (secondsLeft <= 0) onOpen(lessonId, prepared);
  }, [secondsLeft, onOpen, lessonId, prepared]);

  return (
    <StageMessage
      title={isCancelled ? '本节已播完' : `${secondsLeft} 秒后学习下一节`}
      detail={title}
      actions={[
        isCancelled
          ? { text: '重播', onPress: onReplay }
          : { text: '取消', onPress: () => setCancelled(true) },
        { text: '学习下一节', onPress: () => onOpen(lessonId, prepared) },
      ]}
    />
  );
}
