import type { ReactElement } from 'react';
import { MyCompanyScreen } from '@app/features/recruiting/my-company-screen';
import { Page } from '@app/features/shell/page';

export default function MyCompanyPage(): ReactElement {
  return (
    <Page title="我的企业" login>
      <MyCompanyScreen />
    </Page>
  );
}
