import type { ReactElement } from 'react';
import { goHome } from '@app/lib/navigation';
import { EmptyState } from '@app/ui/empty-state';

export function NotFoundScreen(): ReactElement {
  return (
    <EmptyState
      icon="search"
      title="没有找到这个页面"
      description="链接可能不完整，或者页面已经下线"
      action={{ text: '去首页看看', onPress: () => void goHome() }}
    />
  );
}
