import type { ReactElement } from 'react';
import { View } from '@app/platform/elements';
import { CountBadge } from '@app/ui/count-badge';
import { Icon } from '@app/ui/icon';
import styles from './unread-mark.module.scss';

/** The end of a cell. */
export function UnreadMark({ count }: { count: number }): ReactElement {
  return (
    <View className={styles.trailing}>
      <CountBadge count={count} unit="条未读" />
      <Icon name="chevron-right" size={16} />
    </View>
  );
}
