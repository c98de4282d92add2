import type { ReactElement } from 'react';
import { OpenLocationScreen } from '@app/features/places/open-location-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function OpenLocationPage(): ReactElement {
  const { latitude = '', longitude = '', name, address } = useRouteParams('openLocation');
  return (
    <Page title="位置">
      <OpenLocationScreen latitude={latitude} longitude={longitude} name={name} address={address} />
    </Page>
  );
}
