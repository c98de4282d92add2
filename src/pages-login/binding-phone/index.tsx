import type { ReactElement } from 'react';
import { BindPhoneScreen } from '@app/features/identities/bind-phone-screen';
import { Page } from '@app/features/shell/page';

export default function BindPhonePage(): ReactElement {
  return (
    <Page title="绑定手机号">
      <BindPhoneScreen />
    </Page>
  );
}
