import type { ReactElement } from 'react';
import { CustomersScreen } from '@app/features/promoters/list-screens';
import { Page } from '@app/features/shell/page';

export default function CustomersPage(): ReactElement {
  return (
    <Page title="我的客户" login>
      <CustomersScreen />
    </Page>
  );
}
