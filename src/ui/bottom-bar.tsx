import { View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import styles from './bottom-bar.module.scss';
import { classNames } from './class-names';

interface BottomBarProps {
  children: ReactNode;
  /** Of the row that holds the children. */
  className?: string;
}

export function BottomBar({ children, className }: BottomBarProps): ReactElement {
  return (
    <View className={styles.spacer}>
      <View className={styles.bar}>
        <View className={classNames(styles.row, className)}>{children}</View>
      </View>
    </View>
  );
}
