import type { ReactElement } from 'react';
import { TransitScreen } from '@app/features/job-fairs/transit-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairLinkPage(): ReactElement {
  const { id = '', shareID } = useRouteParams('fairLink');
  return (
    <Page title="招聘会">
      <TransitScreen id={id} shareID={shareID} />
    </Page>
  );
}
