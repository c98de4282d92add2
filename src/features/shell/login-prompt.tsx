import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { cancelLogin, useLoginDialog } from '@app/lib/auth';
import { usePageVisible } from '@app/lib/page-context';
import { lazyPart } from '@app/lib/lazy-part';

const LoginDialog = lazyPart(
  async () => (await import('@app/features/accounts/login-dialog')).LoginDialog,
);

/**
 * Shows the login dialog on the page that asked for it, and only there: a visitor who follows its
 * link to an agreement can read that, and comes back to what they had typed.
 */
export function LoginPrompt(): ReactElement | null {
  const [isAskedHere, setAskedHere] = useState(false);
  const isVisible = useRef(true);
  isVisible.current = usePageVisible();

  // A layout effect, so as to be listening before a screen's own effects can ask for login.
  useLayoutEffect(() => {
    let isMine = false;
    const unsubscribe = useLoginDialog.subscribe(({ isOpen }) => {
      isMine = isOpen && isVisible.current;
      setAskedHere(isMine);
    });
    return () => {
      unsubscribe();
      if (isMine) cancelLogin();
    };
  }, []);

  return isAskedHere ? <LoginDialog /> : null;
}
