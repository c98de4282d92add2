import type { ReactElement } from 'react';
import { FairScreen } from '@app/features/job-fairs/fair-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairPage(): ReactElement {
  const { id = '' } = useRouteParams('fair');
  return (
    <Page title="招聘会" share>
      <FairScreen id={id} />
    </Page>
  );
}
