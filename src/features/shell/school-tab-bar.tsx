import { type ReactElement, useEffect } from 'react';
import { useNavigationBar } from '@app/features/decoration/navigation-queries';
import { toTabBarItem } from '@app/features/decoration/tab-bar-item';
import { openUrl } from '@app/lib/navigation';
import { usePageVisible } from '@app/lib/page-context';
import { findRoute } from '@app/lib/routes';
import { host } from '@app/platform/host';
import { TabBar } from '@app/ui/tab-bar';

export function SchoolTabBar({ currentPath = '' }: { currentPath?: string }): ReactElement | null {
  const isVisible = usePageVisible();
  const isNativeTab = findRoute(currentPath)?.isTab ?? false;
  const items = useNavigationBar().map(toTabBarItem);

  useEffect(() => {
    if (isVisible && isNativeTab) host.hideNativeTabBar?.();
  }, [isVisible, isNativeTab]);

  // Pages such as the question bank are a tab only at the schools that list them.
  const isListed = items.some(({ key }) => key === currentPath);
  if (items.length === 0 || !(isNativeTab || isListed)) return null;
  return (
    <TabBar
      items={items}
      selectedKey={currentPath}
      onSelect={({ key }) => key !== currentPath && void openUrl(key, 'reset')}
    />
  );
}
