import type { ReactElement } from 'react';
import { SetPasswordScreen } from '@app/features/profile/set-password-screen';
import { Page } from '@app/features/shell/page';

export default function SetPasswordPage(): ReactElement {
  return (
    <Page title="设置密码" login>
      <SetPasswordScreen />
    </Page>
  );
}
