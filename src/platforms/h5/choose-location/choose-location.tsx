import type { ReactElement } from 'react';
import { ChooseLocationScreen } from '@app/features/places/choose-location-screen';
import { Page } from '@app/features/shell/page';

export default function ChooseLocationPage(): ReactElement {
  return (
    <Page title="选择位置">
      <ChooseLocationScreen />
    </Page>
  );
}
