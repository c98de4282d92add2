import type { ReactElement } from 'react';
import { OldPhoneScreen } from '@app/features/profile/old-phone-screen';
import { Page } from '@app/features/shell/page';

export default function OldPhonePage(): ReactElement {
  return (
    <Page title="更换手机号" login>
      <OldPhoneScreen />
    </Page>
  );
}
