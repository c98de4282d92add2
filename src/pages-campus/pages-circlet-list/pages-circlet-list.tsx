import type { ReactElement } from 'react';
import { CirclesScreen } from '@app/features/circles/circles-screen';
import { Page } from '@app/features/shell/page';

export default function CirclesPage(): ReactElement {
  return (
    <Page title="发现圈子">
      <CirclesScreen />
    </Page>
  );
}
