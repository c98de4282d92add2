import type { ReactElement } from 'react';
import { EntryScreen } from '@app/features/job-fairs/entry-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairEntryPage(): ReactElement {
  const { id = '', role } = useRouteParams('fairEntry');
  return (
    <Page title="进入会场" login>
      <EntryScreen id={id} role={role} />
    </Page>
  );
}
