import type { ReactElement } from 'react';
import { PersonScreen } from '@app/features/people/person-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PersonPage(): ReactElement {
  const { id = '' } = useRouteParams('person');
  return (
    <Page title="个人主页" share>
      <PersonScreen id={id} />
    </Page>
  );
}
