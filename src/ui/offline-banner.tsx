import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { NoticeBar } from './notice-bar';
import styles from './offline-banner.module.scss';

export function OfflineBanner({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <View className={styles.banner}>
      <NoticeBar tone="warning" icon="wifi-off" action={{ text: '重试', onPress: onRetry }}>
        网络不可用，请检查网络连接
      </NoticeBar>
    </View>
  );
}
