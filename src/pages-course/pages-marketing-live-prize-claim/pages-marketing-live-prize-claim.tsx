import type { ReactElement } from 'react';
import { ClaimScreen } from '@app/features/prizes/claim-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PrizePage(): ReactElement {
  const { id = '' } = useRouteParams('prize');
  return (
    <Page title="领取奖品" login>
      <ClaimScreen id={id} />
    </Page>
  );
}
