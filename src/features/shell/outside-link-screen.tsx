import Taro from '@tarojs/taro';
import { type ReactElement, useState } from 'react';
import { useTrustedHosts } from '@app/features/schools/school-queries';
import { goBack } from '@app/lib/navigation';
import { hostOf } from '@app/lib/validate';
import { Text, View } from '@app/platform/elements';
import { host } from '@app/platform/host';
import { WebPage } from '@app/platform/web-page';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import styles from './outside-link-screen.module.scss';

interface OutsideLink {
  url: string;
  site: string;
}

export function OutsideLinkScreen({ url }: { url: string }): ReactElement {
  const site = hostOf(url);
  if (!site) {
    return (
      <EmptyState
        icon="alert"
        title="无法打开这个链接"
        description="只能打开以 http:// 或 https:// 开头的网址"
        action={{ text: '返回', onPress: () => void goBack() }}
      />
    );
  }
  // A mini-program opens only the domains listed with its platform, so it needs no notice.
  return host.isBrowser ? (
    <CheckedLink url={url} site={site} />
  ) : (
    <OpenLink url={url} site={site} />
  );
}

function CheckedLink({ url, site }: OutsideLink): ReactElement {
  const trustedHosts = useTrustedHosts();
  const [hasAgreed, setAgreed] = useState(false);
  const covers = (trusted: string): boolean => site === trusted || site.endsWith(`.${trusted}`);

  return (
    <QueryView query={trustedHosts}>
      {(hosts) =>
        hasAgreed || hosts.some(covers) ? (
          <OpenLink url={url} site={site} />
        ) : (
          <LeavingNotice url={url} site={site} onAgree={() => setAgreed(true)} />
        )
      }
    </QueryView>
  );
}

function LeavingNotice({ url, site, onAgree }: OutsideLink & { onAgree(): void }): ReactElement {
  return (
    <View className={styles.notice}>
      <EmptyState
        icon="external-link"
        title="即将离开网校"
        description="这个网站不由本校提供，请留意账号和财产安全"
        className={styles.heading}
      />
      <View className={styles.address}>
        <View className={styles.site}>{site}</View>
        <Text className={styles.url}>{url}</Text>
      </View>
      <Button size="large" block onPress={onAgree}>
        继续访问
      </Button>
      <Button size="large" variant="text" block onPress={() => void goBack()}>
        留在网校
      </Button>
    </View>
  );
}

function OpenLink({ url, site }: OutsideLink): ReactElement {
  const [wasRefused, setRefused] = useState(false);
  if (wasRefused) {
    return (
      <EmptyState
        icon="external-link"
        title={`小程序内无法打开 ${site}`}
        description="可以复制链接，在浏览器中打开"
        action={{ text: '复制链接', onPress: () => void Taro.setClipboardData({ data: url }) }}
      />
    );
  }
  return (
    <>
      <EmptyState icon="external-link" title={`正在打开 ${site}`} />
      <WebPage url={url} onRefused={() => setRefused(true)} />
    </>
  );
}
