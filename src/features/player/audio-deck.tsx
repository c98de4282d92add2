import { type ReactElement, useState } from 'react';
import { useStore } from 'zustand';
import { formatClock } from '@app/lib/format-time';
import { Pressable, Text, View } from '@app/platform/elements';
import { Scrubber } from '@app/platform/player';
import { Icon } from '@app/ui/icon';
import { Spinner } from '@app/ui/spinner';
import styles from './audio-deck.module.scss';
import type { Playback } from './playback';

const SKIP_SECONDS = 15;

/** The face of an audio lesson: play, skip and a scrubber. */
export function AudioDeck({ playback }: { playback: Playback }): ReactElement {
  const { status, positionMs, durationMs } = useStore(playback.store);
  const [draggedMs, setDraggedMs] = useState<number>();
  const shownMs = draggedMs ?? positionMs;
  const isRunning = status === 'playing' || status === 'waiting';

  function release(atMs: number): void {
    playback.seek(atMs);
    setDraggedMs(undefined);
  }

  const skip = (direction: 1 | -1): ReactElement => (
    <Pressable
      className={styles.skip}
      label={`${direction > 0 ? '快进' : '后退'} ${SKIP_SECONDS} 秒`}
      onPress={() => playback.seek(positionMs + direction * SKIP_SECONDS * 1000)}
    >
      {`${direction > 0 ? '+' : '−'}${SKIP_SECONDS}s`}
    </Pressable>
  );

  return (
    <View className={styles.deck}>
      <View className={styles.buttons}>
        {skip(-1)}
        <Pressable
          className={styles.toggle}
          label={isRunning ? '暂停' : '播放'}
          onPress={() => (isRunning ? playback.pause() : playback.play())}
        >
          {status === 'waiting' ? (
            <Spinner size={24} />
          ) : (
            <Icon name={isRunning ? 'pause-filled' : 'play-filled'} size={28} />
          )}
        </Pressable>
        {skip(1)}
      </View>
      <View className={styles.timeline}>
        <Text>{formatClock(shownMs / 1000)}</Text>
        <View className={styles.scrubber}>
          <Scrubber
            positionMs={shownMs}
            durationMs={durationMs}
            onDrag={setDraggedMs}
            onRelease={release}
          />
        </View>
        <Text>{formatClock(durationMs / 1000)}</Text>
      </View>
    </View>
  );
}
