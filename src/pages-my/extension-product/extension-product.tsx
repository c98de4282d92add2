import type { ReactElement } from 'react';
import { CentreScreen } from '@app/features/promoters/centre-screen';
import { Page } from '@app/features/shell/page';

export default function PromotionPage(): ReactElement {
  return (
    <Page title="推广中心" login>
      <CentreScreen />
    </Page>
  );
}
