import type { ReactElement } from 'react';
import { LoginScreen } from '@app/features/accounts/login-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function LoginPage(): ReactElement {
  const { redirect, weinLogin } = useRouteParams('login');
  return (
    <Page title="登录">
      <LoginScreen redirect={redirect} isAutomatic={weinLogin !== '-1'} />
    </Page>
  );
}
