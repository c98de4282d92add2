import type { ReactElement } from 'react';
import { OneTapLogin } from '@app/features/identities/one-tap-login';
import { cancelLogin, useLoginDialog } from '@app/lib/auth';
import { host } from '@app/platform/host';
import { Sheet } from '@app/ui/sheet';
import { LoginForm } from './login-form';

/** Opened by `requireLogin()`, so that the person stays on the page that needs a login. */
export function LoginDialog(): ReactElement {
  const { isOpen } = useLoginDialog();
  return (
    <Sheet open={isOpen} title="登录后继续" onClose={cancelLogin}>
      {/* A browser has to leave the page for this, so it waits to be asked. */}
      <OneTapLogin isAutomatic={!host.isBrowser} />
      <LoginForm />
    </Sheet>
  );
}
