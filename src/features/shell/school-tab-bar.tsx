import { type ReactElement, useEffect } from 'react';
import { useNavigationBar } from '@app/features/decoration/navigation-queries';
import { openUrl } from '@app/lib/navigation';
import { usePageVisible } from '@app/lib/page-context';
import { findRoute } from '@app/lib/routes';
import { host } from '@app/platform/host';
import type { TabIconName } from '@app/ui/icon';
import { TabBar } from '@app/ui/tab-bar';

/** The specification's join types. Type 7, a promotion topic, has no page. */
const JOIN_TYPE_ICONS: Record<number, TabIconName> = {
  0: 'home',
  1: 'course',
  2: 'campus',
  3: 'study',
  4: 'my',
  5: 'jobs',
  6: 'question-bank',
  8: 'services',
};

export function SchoolTabBar({ currentPath = '' }: { currentPath?: string }): ReactElement | null {
  const isVisible = usePageVisible();
  const isNativeTab = findRoute(currentPath)?.isTab ?? false;
  const items = useNavigationBar().map(({ text, joinType, pagePath }) => ({
    key: pagePath,
    text,
    icon: JOIN_TYPE_ICONS[joinType] ?? 'home',
  }));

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
