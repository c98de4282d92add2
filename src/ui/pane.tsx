import { ScrollView, View } from '@app/platform/elements';
import type { ScrollViewProps } from '@app/platform/elements/types';
import type { ReactElement } from 'react';
import styles from './pane.module.scss';

/** Takes the rest of a flex column's height, and scrolls by itself. */
export function Pane(props: Omit<ScrollViewProps, 'className' | 'direction'>): ReactElement {
  return (
    <View className={styles.pane}>
      <ScrollView className={styles.scroller} {...props} />
    </View>
  );
}
