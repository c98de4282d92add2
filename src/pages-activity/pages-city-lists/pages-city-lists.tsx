import type { ReactElement } from 'react';
import { CitiesScreen } from '@app/features/places/cities-screen';
import { Page } from '@app/features/shell/page';

export default function CitiesPage(): ReactElement {
  return (
    <Page title="选择城市">
      <CitiesScreen />
    </Page>
  );
}
