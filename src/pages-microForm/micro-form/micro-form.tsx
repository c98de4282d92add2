import type { ReactElement } from 'react';
import { FormScreen } from '@app/features/micro-forms/form-screens';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function MicroFormPage(): ReactElement {
  const { fId = '' } = useRouteParams('microForm');
  return (
    <Page title="表单" share>
      <FormScreen id={fId} />
    </Page>
  );
}
