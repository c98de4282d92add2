import type { ReactElement } from 'react';
import { ProductCard } from '@app/features/products/product-card';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import { Stack } from '@app/ui/stack';

export function GoodsScreen(): ReactElement {
  const goods = useApiQuery('GET /api/consumer-uc/PromotersApp/QuerySpecifiedProductInformation');
  const hasBought = useApiQuery(
    'GET /api/consumer-uc/PromotersApp/JudgeWhetherPurchasedProducts',
    {},
    { staleTime: 0 },
  ).data;
  const toPlan = { text: '招募计划', onPress: () => void navigate('promoterPlan') };
  return (
    <QueryView query={goods}>
      {(products) =>
        products.length === 0 ? (
          <EmptyState icon="order" title="现在没有指定商品" action={toPlan} />
        ) : (
          <>
            <NoticeBar
              tone={hasBought ? 'success' : 'brand'}
              action={hasBought ? toPlan : undefined}
            >
              {hasBought ? '你已经满足条件' : '购买任意一件，就可以加入推广'}
            </NoticeBar>
            <Stack inset>
              {products.map((product) => (
                <ProductCard key={product.id} product={product} />
              ))}
            </Stack>
          </>
        )
      }
    </QueryView>
  );
}
