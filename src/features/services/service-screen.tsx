import type { ReactElement } from 'react';
import { OfferingPage } from '@app/features/offerings/offering-page';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { RecordView } from '@app/ui/record-view';
import type { Service } from '@contract/services';

function ServiceDetails({ service }: { service: Service }): ReactElement {
  const { id: productId, adviserId, isOwned } = service;
  const consult = (): void =>
    void (adviserId ? navigate('businessCard', { id: adviserId }) : navigate('advisers'));
  const ask = (): void =>
    void navigate('chat', { id: adviserId ?? undefined, type: 'service', productId });
  const question = !isOwned && (
    <CellGroup>
      <Cell icon="message" title="先咨询一下" onPress={ask} />
    </CellGroup>
  );
  return (
    <OfferingPage
      offering={service}
      joinText="免费领取"
      lead={question}
      use={{ text: '联系老师', onPress: consult }}
    />
  );
}

export function ServiceScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-pc/Curriculum/GetCourseServiceById', {
    query: { id },
  });
  return (
    <RecordView query={query} noun="服务" icon="services">
      {(service) => <ServiceDetails service={service} />}
    </RecordView>
  );
}
