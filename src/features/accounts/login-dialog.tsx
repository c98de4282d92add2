import type { ReactElement } from 'react';
import { cancelLogin, useLoginDialog } from '@app/lib/auth';
import { Sheet } from '@app/ui/sheet';
import { LoginForm } from './login-form';

/** Opened by `requireLogin()`, so that the person stays on the page that needs a login. */
export function LoginDialog(): ReactElement {
  const { isOpen } = useLoginDialog();
  return (
    <Sheet open={isOpen} title="登录后继续" onClose={cancelLogin}>
      <LoginForm />
    </Sheet>
  );
}
