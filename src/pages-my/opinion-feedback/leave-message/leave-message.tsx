import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { LeaveMessageScreen } from '@app/features/work-orders/leave-message-screen';
import { useRouteParams } from '@app/lib/navigation';

export default function LeaveMessagePage(): ReactElement {
  const { id = '' } = useRouteParams('leaveMessage');
  return (
    <Page title="留言" login>
      <LeaveMessageScreen id={id} />
    </Page>
  );
}
