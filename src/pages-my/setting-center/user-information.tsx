import type { ReactElement } from 'react';
import { InformationScreen } from '@app/features/profile/information-screen';
import { Page } from '@app/features/shell/page';

export default function UserInformationPage(): ReactElement {
  return (
    <Page title="个人信息" login>
      <InformationScreen />
    </Page>
  );
}
