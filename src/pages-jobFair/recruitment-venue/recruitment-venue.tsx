import type { ReactElement } from 'react';
import { VenueScreen } from '@app/features/job-fairs/venue-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FairVenuePage(): ReactElement {
  const { id = '' } = useRouteParams('fairVenue');
  return (
    <Page title="招聘会场" login>
      <VenueScreen id={id} />
    </Page>
  );
}
