import type { ReactElement, ReactNode } from 'react';
import { View } from '@app/platform/elements';
import styles from './stage.module.scss';

/** The 16:9 place of a player. Its children cover it. */
export function Stage({ children }: { children: ReactNode }): ReactElement {
  return <View className={styles.stage}>{children}</View>;
}
