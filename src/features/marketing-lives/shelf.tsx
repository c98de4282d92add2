import type { ReactElement } from 'react';
import { OfferRow } from '@app/features/campaigns/offer-row';
import { RecentBuyers } from '@app/features/campaigns/parts';
import { refreshCoupons } from '@app/features/coupons/coupon-queries';
import { CouponTicket } from '@app/features/coupons/coupon-ticket';
import { buyNow } from '@app/features/purchase/buy-now';
import { formatPrice } from '@app/lib/format';
import { openProduct } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { Sheet } from '@app/ui/sheet';
import { Stack } from '@app/ui/stack';
import { Tag } from '@app/ui/tag';
import type { OfferedCoupon } from '@contract/coupons';
import type { ShowStage } from '@contract/marketing-lives';
import type { ProductCard } from '@contract/products';
import { PRODUCTS } from './show-parts';
import styles from './shows.module.scss';

export const COUPONS = 'GET /api/consumer-oc/MarketingLive/GetMarketingLiveCouponDataInfo';

function useShelf(id: string): { products: ProductCard[]; coupons: OfferedCoupon[] } {
  return {
    products: useApiQuery(PRODUCTS, { query: { id } }, { staleTime: 0 }).data ?? [],
    coupons: useApiQuery(COUPONS, { query: { id } }).data ?? [],
  };
}

function ShowCoupon({ showId, coupon }: { showId: string; coupon: OfferedCoupon }): ReactElement {
  const receive = useApiMutation('POST /api/consumer-oc/MarketingLive/MarketingLiveReceiveCoupon', {
    invalidates: [COUPONS],
    onSuccess() {
      toast('领取成功');
      return refreshCoupons();
    },
    onError: () => invalidateCalls(COUPONS),
  });
  const button = (
    <Button
      size="small"
      label={`领取${coupon.name}`}
      loading={receive.isPending}
      onPress={() => receive.mutate({ body: { id: showId, couponId: coupon.id } })}
    >
      领取
    </Button>
  );
  return <CouponTicket coupon={coupon} trailing={coupon.canReceive ? button : <Tag>已领取</Tag>} />;
}

function BuyButton({ product }: { product: ProductCard }): ReactElement {
  if (product.isOwned) return <Tag>已拥有</Tag>;
  const isFree = product.priceFen === 0;
  return (
    <Button size="small" onPress={() => void (isFree ? openProduct(product.id) : buyNow(product))}>
      {isFree ? '去看看' : '马上买'}
    </Button>
  );
}

/** What the host is showing now. It lies above the chat, and covers nothing. */
export function Pushed({
  stage: { id, pushedId, lotteryId },
}: {
  stage: ShowStage;
}): ReactElement | null {
  const { products, coupons } = useShelf(id);
  const product = products.find((one) => one.id === pushedId);
  const coupon = coupons.find((one) => one.id === pushedId);
  const isDrawing = lotteryId !== null && lotteryId === pushedId;
  if (!product && !coupon && !isDrawing) return null;
  return (
    <View role="status" className={styles.pushed}>
      {product && (
        <MediaRow
          title={product.title}
          details={[formatPrice(product.priceFen)]}
          trailing={<BuyButton product={product} />}
        />
      )}
      {coupon && <ShowCoupon showId={id} coupon={coupon} />}
      {isDrawing && (
        <MediaRow
          title="抽奖开始了"
          trailing={
            <Button size="small" onPress={() => void navigate('lottery', { id: lotteryId })}>
              去抽奖
            </Button>
          }
        />
      )}
    </View>
  );
}

export function ShelfSheet({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { products, coupons } = useShelf(id);
  const buyers = useApiQuery('POST /api/consumer-uc/LiveInteract/UserPurchaseTips', {
    body: { id },
  });
  return (
    <Sheet open title="本场好物" onClose={onClose}>
      <Stack inset>
        {coupons.map((coupon) => (
          <ShowCoupon key={coupon.id} showId={id} coupon={coupon} />
        ))}
        {products.map((product) => (
          <OfferRow key={product.id} product={product}>
            <BuyButton product={product} />
          </OfferRow>
        ))}
        {products.length + coupons.length === 0 && (
          <EmptyState compact icon="cart" title="这场直播没有商品" />
        )}
        <RecentBuyers buyers={buyers.data} />
      </Stack>
    </Sheet>
  );
}
