import type { ReactElement } from 'react';
import { ListsScreen } from '@app/features/job-fairs/lists-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairListsPage(): ReactElement {
  const { id, type } = useRouteParams('fairLists');
  return (
    <Page title="招聘会">
      <ListsScreen id={id} type={type} />
    </Page>
  );
}
