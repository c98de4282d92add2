import type { ReactElement } from 'react';
import { EventScreen } from '@app/features/promotion-events/event-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PromotionEventPage(): ReactElement {
  const { activeId = '' } = useRouteParams('promotionEvent');
  return (
    <Page title="活动" share>
      <EventScreen id={activeId} />
    </Page>
  );
}
