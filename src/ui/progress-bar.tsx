import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import styles from './progress-bar.module.scss';

interface ProgressBarProps {
  /** From 0 to 100. */
  percent: number;
  label: string;
  className?: string;
}

export function ProgressBar({ percent, label, className }: ProgressBarProps): ReactElement {
  // 0 of 0 lessons gives NaN.
  const shown = Math.min(100, Math.max(0, percent || 0));
  return (
    <View
      role="progressbar"
      label={label}
      valueNow={Math.floor(shown)}
      className={classNames(styles.track, className)}
    >
      <View className={styles.done} style={{ width: `${shown}%` }} />
    </View>
  );
}
