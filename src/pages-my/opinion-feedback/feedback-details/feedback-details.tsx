import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { WorkOrderScreen } from '@app/features/work-orders/work-order-screen';
import { useRouteParams } from '@app/lib/navigation';

export default function WorkOrderPage(): ReactElement {
  const { id = '' } = useRouteParams('workOrder');
  return (
    <Page title="反馈详情" login>
      <WorkOrderScreen id={id} />
    </Page>
  );
}
