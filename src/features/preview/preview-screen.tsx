import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useNavigationBar } from '@app/features/decoration/navigation-queries';
import { toTabBarItem } from '@app/features/decoration/tab-bar-item';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { goHome } from '@app/lib/navigation';
import { routes } from '@app/lib/routes';
import { stored } from '@app/lib/stored-state';
import { View } from '@app/platform/elements';
import { followConsole, isFramed } from '@app/platform/preview-frame';
import { EmptyState } from '@app/ui/empty-state';
import { NavBar } from '@app/ui/nav-bar';
import { Skeleton } from '@app/ui/skeleton';
import { TabBar } from '@app/ui/tab-bar';
import type { MenuEntry } from '@contract/decoration';
import type { PreviewOrder } from '@contract/designs';
import { DraftPage } from './draft-page';
import styles from './preview.module.scss';

interface PreviewScreenProps {
  /** The published home page, which stands behind a draft of the navigation bar. */
  home: ReactNode;
  drawMyTab(menu: MenuEntry[][]): ReactNode;
}

const stayHere = (): void => undefined;

function OrderedScene({
  order,
  home,
  drawMyTab,
}: PreviewScreenProps & { order: PreviewOrder }): ReactElement {
  const { scene, title, selected } = order;
  const schoolName = stored.tenantInfo.use()?.name ?? '';
  const publishedTabs = useNavigationBar();
  const tabs = scene.kind === 'navigation' ? scene.items : publishedTabs;
  const isMyTab = scene.kind === 'menu';
  const isTab = title === undefined;

  return (
    <View className={styles.screen}>
      <NavBar title={title ?? (isMyTab ? '我的' : schoolName)} />
      <View role="main" className={styles.main}>
        {scene.kind === 'page' && <DraftPage sections={scene.sections} selected={selected} />}
        {scene.kind === 'page' && isTab && <SchoolFooter />}
        {scene.kind === 'navigation' && home}
        {scene.kind === 'menu' && drawMyTab(scene.groups)}
      </View>
      {isTab && (
        <TabBar
          items={tabs.map(toTabBarItem)}
          selectedKey={isMyTab ? routes.my.path : routes.home.path}
          onSelect={stayHere}
        />
      )}
    </View>
  );
}

/** Draws what the console hands it. It cannot fetch a draft itself, so its address reveals nothing. */
export function PreviewScreen(props: PreviewScreenProps): ReactElement {
  const [order, setOrder] = useState<PreviewOrder>();
  useEffect(() => (isFramed() ? followConsole(setOrder) : undefined), []);

  if (order) return <OrderedScene {...props} order={order} />;
  if (isFramed()) return <Skeleton shape="detail" />;
  return (
    <EmptyState
      title="装修预览只在学校后台里显示"
      action={{ text: '回到首页', onPress: () => void goHome() }}
    />
  );
}
