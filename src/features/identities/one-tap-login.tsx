import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { navigate, usePageUrl } from '@app/lib/navigation';
import { hasLoggedOut } from '@app/lib/session';
import { View } from '@app/platform/elements';
import type { PlatformLogin } from '@app/platform/login/types';
import { Button } from '@app/ui/button';
import { acceptLogin, leaveForWechat, logInByCode, pendingTicket } from './login-steps';
import styles from './one-tap-login.module.scss';
import { PROVIDER_NAMES, useOfferedLogin } from './providers';

interface OneTapLoginProps {
  /** Tries once without a tap, unless the person has logged out on this device. */
  isAutomatic: boolean;
}

/** Goes above the login form. Draws nothing where the school has not set this platform up. */
export function OneTapLogin({ isAutomatic }: OneTapLoginProps): ReactElement | null {
  const login = useOfferedLogin();
  return login ? <LoginButton login={login} isAutomatic={isAutomatic} /> : null;
}

function LoginButton({
  login,
  isAutomatic,
}: OneTapLoginProps & { login: PlatformLogin }): ReactElement {
  const pageUrl = usePageUrl();
  const { mutate, isPending, error } = useMutation({
    async mutationFn({ isSilent }: { isSilent: boolean }) {
      if (login.provider === 'wechat-official') return leaveForWechat(login, pageUrl);
      const outcome = await logInByCode(login, isSilent);
      if (outcome.state === 'logged-in') return acceptLogin(outcome);
      // Someone new is not taken anywhere until they ask.
      if (isSilent) return;
      pendingTicket.set(outcome.ticket);
      return navigate('bindPhone');
    },
  });

  useEffect(() => {
    const isWanted = isAutomatic && !hasLoggedOut() && !useSession.getState().isLoggedIn;
    if (isWanted) mutate({ isSilent: true });
  }, [isAutomatic, mutate]);

  return (
    <View>
      <Button block size="large" loading={isPending} onPress={() => mutate({ isSilent: false })}>
        {`${PROVIDER_NAMES[login.provider].brand}一键登录`}
      </Button>
      {error && (
        <View role="alert" className={styles.problem}>
          {errorMessage(error)}
        </View>
      )}
      <View className={styles.divider}>或用手机号登录</View>
    </View>
  );
}
