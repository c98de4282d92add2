import type { ReactElement } from 'react';
import { MaterialScreen } from '@app/features/candidate-services/material-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function MaterialPage(): ReactElement {
  const { id = '' } = useRouteParams('material');
  return (
    <Page title="资料" share>
      <MaterialScreen id={id} />
    </Page>
  );
}
