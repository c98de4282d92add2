import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { WorkOrdersScreen } from '@app/features/work-orders/work-orders-screen';

export default function WorkOrdersPage(): ReactElement {
  return (
    <Page title="意见反馈" login>
      <WorkOrdersScreen />
    </Page>
  );
}
