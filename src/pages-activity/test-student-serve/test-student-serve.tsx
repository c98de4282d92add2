import type { ReactElement } from 'react';
import { ServicesScreen } from '@app/features/candidate-services/services-screen';
import { Page } from '@app/features/shell/page';

export default function CandidatesPage(): ReactElement {
  return (
    <Page title="考生服务" share>
      <ServicesScreen />
    </Page>
  );
}
