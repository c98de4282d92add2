import type { ReactElement } from 'react';
import { ApplicationScreen } from '@app/features/promoters/application-screen';
import { Page } from '@app/features/shell/page';

export default function PromoterApplicationPage(): ReactElement {
  return (
    <Page title="申请审核" login>
      <ApplicationScreen />
    </Page>
  );
}
