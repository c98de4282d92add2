import { type ReactElement, useEffect, useState } from 'react';
import { formatClock } from '@app/lib/format-time';
import { Pressable, Text, View } from '@app/platform/elements';
import styles from './resume-hint.module.scss';

const SHOWN_FOR_MS = 8000;

interface ResumeHintProps {
  startMs: number;
  /** The hint waits until the lesson plays, since a browser may need a tap for that. */
  isPlaying: boolean;
  onRestart(): void;
}

export function ResumeHint({
  startMs,
  isPlaying,
  onRestart,
}: ResumeHintProps): ReactElement | null {
  const [isShown, setShown] = useState(startMs >= 1000);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setShown(false), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [isPlaying]);

  function restart(): void {
    setShown(false);
    onRestart();
  }

  if (!isShown) return null;
  return (
    <View className={styles.hint}>
      <Text>上次学到 {formatClock(startMs / 1000)}</Text>
      <Pressable className={styles.restart} onPress={restart}>
        从头播放
      </Pressable>
    </View>
  );
}
