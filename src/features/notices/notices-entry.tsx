import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { Cell, CellGroup } from '@app/ui/cell';
import { Icon } from '@app/ui/icon';
import { useUnreadCount } from './notice-queries';
import styles from './notices-entry.module.scss';

const MAX_SHOWN_COUNT = 99;

export function NoticesEntry({ className }: { className?: string }): ReactElement {
  const unreadCount = useUnreadCount();
  const badge = (
    <View className={styles.trailing}>
      <View role="status" label={`${unreadCount} 条未读`} className={styles.badge}>
        {unreadCount > MAX_SHOWN_COUNT ? `${MAX_SHOWN_COUNT}+` : unreadCount}
      </View>
      <Icon name="chevron-right" size={16} />
    </View>
  );
  return (
    <CellGroup className={className}>
      <Cell
        title="系统消息"
        icon="inbox"
        trailing={unreadCount > 0 ? badge : undefined}
        onPress={() => void navigate('systemMessages')}
      />
    </CellGroup>
  );
}
