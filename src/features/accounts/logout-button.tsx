import type { ReactElement } from 'react';
import { logOutOrExplain, useSession } from '@app/lib/auth';
import { Pressable } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import styles from './logout-button.module.scss';

interface LogoutButtonProps {
  className?: string;
  /** Runs first on a page that needs a login, which would otherwise ask for one again. */
  leavePage?: () => Promise<void>;
}

async function confirmAndLogOut(leavePage: LogoutButtonProps['leavePage']): Promise<void> {
  const question = {
    title: '退出登录？',
    content: '学习进度会保留在账号里。',
    confirmText: '退出',
  };
  if (!(await confirm(question))) return;
  await leavePage?.();
  await logOutOrExplain();
}

/** Draws nothing for a visitor. */
export function LogoutButton({ className, leavePage }: LogoutButtonProps): ReactElement | null {
  const { isLoggedIn } = useSession();
  if (!isLoggedIn) return null;
  return (
    <Card flush className={className}>
      <Pressable block className={styles.logout} onPress={() => void confirmAndLogOut(leavePage)}>
        退出登录
      </Pressable>
    </Card>
  );
}
