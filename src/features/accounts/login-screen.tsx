import { type ReactElement, useEffect } from 'react';
import { OneTapLogin } from '@app/features/identities/one-tap-login';
import { useSession } from '@app/lib/auth';
import { returnTo } from '@app/lib/navigation';
import { usePageVisible } from '@app/lib/page-context';
import { stored } from '@app/lib/stored-state';
import { absoluteUrl } from '@app/lib/urls';
import { Image, Text, View } from '@app/platform/elements';
import { LoginForm } from './login-form';
import styles from './login-screen.module.scss';

interface LoginScreenProps {
  redirect: string | undefined;
  /** Whether to try the platform's login without waiting for a tap. */
  isAutomatic: boolean;
}

/** Leaves for `redirect` as soon as there is a login, also one from before the page opened. */
export function LoginScreen({ redirect, isAutomatic }: LoginScreenProps): ReactElement {
  const school = stored.tenantInfo.use();
  const { isLoggedIn } = useSession();
  const isVisible = usePageVisible();

  useEffect(() => {
    if (isLoggedIn && isVisible) void returnTo(redirect);
  }, [isLoggedIn, isVisible, redirect]);

  return (
    <View className={styles.screen}>
      <View className={styles.header}>
        {school?.logUrl && (
          <Image src={absoluteUrl(school.logUrl)} alt="" fit="contain" className={styles.logo} />
        )}
        <View className={styles.texts}>
          <Text heading={2} className={styles.name}>
            {school?.name ?? '欢迎'}
          </Text>
          <View className={styles.promise}>登录后，学习进度在所有设备间同步</View>
        </View>
      </View>
      <OneTapLogin isAutomatic={isAutomatic} />
      <LoginForm />
    </View>
  );
}
