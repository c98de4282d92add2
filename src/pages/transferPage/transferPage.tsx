import type { ReactElement } from 'react';
import { TransferScreen } from '@app/features/referral-plans/transfer-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function TransferPage(): ReactElement {
  const link = useRouteParams('transfer');
  return (
    <Page>
      <TransferScreen {...link} />
    </Page>
  );
}
