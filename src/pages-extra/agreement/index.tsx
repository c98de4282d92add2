import type { ReactElement } from 'react';
import { AgreementScreen } from '@app/features/agreements/agreement-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function AgreementPage(): ReactElement {
  const { id, type } = useRouteParams('agreement');
  return (
    <Page title="协议">
      <AgreementScreen id={id} type={type} />
    </Page>
  );
}
