import type { ReactElement } from 'react';
import { RewardsScreen } from '@app/features/promoters/list-screens';
import { Page } from '@app/features/shell/page';

export default function CommissionsPage(): ReactElement {
  return (
    <Page title="累计奖励" login>
      <RewardsScreen />
    </Page>
  );
}
