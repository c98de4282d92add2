import type { ReactElement } from 'react';
import { ShowsScreen } from '@app/features/marketing-lives/list-screens';
import { Page } from '@app/features/shell/page';

export default function ShowsPage(): ReactElement {
  return (
    <Page title="直播" share>
      <ShowsScreen />
    </Page>
  );
}
