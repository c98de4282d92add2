import type { ReactElement } from 'react';
import { logOutOrExplain, useSession } from '@app/lib/auth';
import { Pressable } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import styles from './logout-button.module.scss';

async function confirmAndLogOut(): Promise<void> {
  const question = {
    title: '退出登录？',
    content: '学习进度会保留在账号里。',
    confirmText: '退出',
  };
  if (await confirm(question)) await logOutOrExplain();
}

/** Draws nothing for a visitor. */
export function LogoutButton({ className }: { className?: string }): ReactElement | null {
  const { isLoggedIn } = useSession();
  if (!isLoggedIn) return null;
  return (
    <Card flush className={className}>
      <Pressable block className={styles.logout} onPress={() => void confirmAndLogOut()}>
        退出登录
      </Pressable>
    </Card>
  );
}
