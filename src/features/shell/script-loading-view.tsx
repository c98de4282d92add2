import { eventCenter } from '@tarojs/taro';
import { type ReactElement, useEffect } from 'react';
import { probeConnection } from '@app/lib/connection';
import { messages } from '@app/lib/messages';
import { routes } from '@app/lib/routes';
import { View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { host } from '@app/platform/host';
import { EmptyState } from '@app/ui/empty-state';
import { dismissLoadFailure, useScriptLoading } from './script-loading';
import styles from './script-loading-view.module.scss';

const ADDRESS_CHANGED = '__taroRouterChange';

/** Stands outside the pages, since a page whose script has not arrived can draw nothing. */
export function ScriptLoadingView(): ReactElement | null {
  const { slowCount, hasFailed } = useScriptLoading();

  useEffect(() => {
    eventCenter.on(ADDRESS_CHANGED, dismissLoadFailure);
    return () => void eventCenter.off(ADDRESS_CHANGED, dismissLoadFailure);
  }, []);

  if (hasFailed) {
    return (
      <View role="alert" className={styles.failure}>
        <EmptyState
          icon="wifi-off"
          title="页面加载失败"
          description="网络不通，或者网校刚刚更新了版本"
          action={{ text: '重新加载', onPress: () => void reloadIfReachable() }}
        />
      </View>
    );
  }
  return slowCount > 0 ? (
    <View role="status" label={messages.loading} className={styles.progress} />
  ) : null;
}

/** Reloading while offline would swap the app for the browser's own error page. */
async function reloadIfReachable(): Promise<void> {
  if (await probeConnection()) host.reload(routes.startup.path);
  else toast(messages.networkError);
}
