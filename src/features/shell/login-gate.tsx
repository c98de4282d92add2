import { Fragment, type ReactElement, type ReactNode, useEffect } from 'react';
import { requireLogin, useSession } from '@app/lib/auth';
import { usePageVisible } from '@app/lib/page-context';
import { EmptyState } from '@app/ui/empty-state';

/** Asks for login each time its page shows, and renders the screen as soon as there is one. */
export function LoginGate({ children }: { children: ReactNode }): ReactElement {
  const { userId } = useSession();
  const isVisible = usePageVisible();

  useEffect(() => {
    if (isVisible) void requireLogin();
  }, [isVisible]);

  // Keyed, so that nothing one person typed or chose is left for the next.
  if (userId) return <Fragment key={userId}>{children}</Fragment>;
  return (
    <EmptyState
      icon="user"
      title="登录后即可查看"
      description="你的课程和学习进度会在所有设备间同步"
      action={{ text: '立即登录', onPress: () => void requireLogin() }}
    />
  );
}
