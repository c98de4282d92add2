import type { ReactElement } from 'react';
import { MoreScreen } from '@app/features/candidate-services/lists';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ServiceListsPage(): ReactElement {
  const { id = '', type } = useRouteParams('serviceLists');
  return (
    <Page title="更多">
      <MoreScreen id={id} type={type} />
    </Page>
  );
}
