import type { ReactElement } from 'react';
import { CampusScreen } from '@app/features/campus/campus-screen';
import { Page } from '@app/features/shell/page';

export default function CampusPage(): ReactElement {
  return (
    <Page title="校园" tab>
      <CampusScreen />
    </Page>
  );
}
