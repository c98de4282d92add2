import type { ReactElement } from 'react';
import { GoodsScreen } from '@app/features/promoters/goods-screen';
import { Page } from '@app/features/shell/page';

export default function PromoterGoodsPage(): ReactElement {
  return (
    <Page title="指定商品" login>
      <GoodsScreen />
    </Page>
  );
}
