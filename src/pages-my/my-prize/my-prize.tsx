import type { ReactElement } from 'react';
import { PrizeList } from '@app/features/prizes/prize-list';
import { Page } from '@app/features/shell/page';

export default function PrizesPage(): ReactElement {
  return (
    <Page title="我的奖品" login>
      <PrizeList />
    </Page>
  );
}
