import type { ReactElement } from 'react';
import { HomeScreen } from '@app/features/decoration/home-screen';
import { Page } from '@app/features/shell/page';

export default function HomePage(): ReactElement {
  return (
    <Page tab share>
      <HomeScreen />
    </Page>
  );
}
