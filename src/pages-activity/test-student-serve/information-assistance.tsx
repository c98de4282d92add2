import type { ReactElement } from 'react';
import { AssistScreen } from '@app/features/assists/assist-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function AssistPage(): ReactElement {
  const { id = '' } = useRouteParams('assist');
  return (
    <Page title="助力" login share>
      <AssistScreen id={id} />
    </Page>
  );
}
