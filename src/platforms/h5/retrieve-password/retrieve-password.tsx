import type { ReactElement } from 'react';
import { PasswordForm } from '@app/features/profile/password-form';
import { Page } from '@app/features/shell/page';

export default function H5ResetPasswordPage(): ReactElement {
  return (
    <Page title="找回密码">
      <PasswordForm heading="用短信重置密码" />
    </Page>
  );
}
