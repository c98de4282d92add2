import type { ReactElement } from 'react';
import { ReservationsScreen } from '@app/features/marketing-lives/list-screens';
import { Page } from '@app/features/shell/page';

export default function MyShowsPage(): ReactElement {
  return (
    <Page title="我的预约" login>
      <ReservationsScreen />
    </Page>
  );
}
