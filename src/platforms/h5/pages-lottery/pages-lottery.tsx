import type { ReactElement } from 'react';
import { LotteryScreen } from '@app/features/lotteries/lottery-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function H5LotteryPage(): ReactElement {
  const { id = '' } = useRouteParams('h5Lottery');
  return (
    <Page title="抽奖" login share>
      <LotteryScreen id={id} />
    </Page>
  );
}
