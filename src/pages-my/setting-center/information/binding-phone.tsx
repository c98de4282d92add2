import type { ReactElement } from 'react';
import { NewPhoneScreen } from '@app/features/profile/new-phone-screen';
import { Page } from '@app/features/shell/page';

export default function NewPhonePage(): ReactElement {
  return (
    <Page title="绑定手机号" login>
      <NewPhoneScreen />
    </Page>
  );
}
