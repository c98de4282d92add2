import type { ReactElement } from 'react';
import { ThanksScreen } from '@app/features/micro-forms/form-screens';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function MicroFormDonePage(): ReactElement {
  const { fId = '' } = useRouteParams('microFormDone');
  return (
    <Page title="提交成功">
      <ThanksScreen id={fId} />
    </Page>
  );
}
