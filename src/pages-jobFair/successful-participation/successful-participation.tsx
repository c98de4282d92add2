import type { ReactElement } from 'react';
import { TicketScreen } from '@app/features/job-fairs/ticket-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairTicketPage(): ReactElement {
  const { id = '' } = useRouteParams('fairTicket');
  return (
    <Page title="报名成功" login>
      <TicketScreen id={id} />
    </Page>
  );
}
