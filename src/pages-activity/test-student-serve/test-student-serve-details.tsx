import type { ReactElement } from 'react';
import { ServiceScreen } from '@app/features/candidate-services/service-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CandidateServicePage(): ReactElement {
  const { id = '' } = useRouteParams('candidateService');
  return (
    <Page title="服务详情" share>
      <ServiceScreen id={id} />
    </Page>
  );
}
