import type { ReactElement } from 'react';
import { PositionScreen } from '@app/features/occupations/position-screen';
import { Page } from '@app/features/shell/page';

export default function ChoosePositionPage(): ReactElement {
  return (
    <Page title="选择职位">
      <PositionScreen />
    </Page>
  );
}
