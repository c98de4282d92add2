import type { ReactElement } from 'react';
import { OfferRow } from '@app/features/campaigns/offer-row';
import { currentSharer, RecentBuyers, ScheduleBar } from '@app/features/campaigns/parts';
import { Filling } from '@app/features/micro-forms/filling';
import { buyNow } from '@app/features/purchase/buy-now';
import { requireLogin } from '@app/lib/auth';
import { openProduct } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { usePageTitle, useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { imageUrl } from '@app/lib/urls';
import { RichText } from '@app/platform/elements/rich-text';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Picture } from '@app/ui/picture';
import { QueryView } from '@app/ui/query-view';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Tag } from '@app/ui/tag';
import type { ProductCard } from '@contract/products';
import type { PromotionEvent } from '@contract/promotion-events';

function BuyButton({
  event,
  product,
}: {
  event: PromotionEvent;
  product: ProductCard;
}): ReactElement {
  const shop = useApiMutation(
    'POST /api/consumer-oc/PromotionalActivities/InsertPromotionOrderCustomerAsync',
    {
      onSuccess: () => (product.priceFen > 0 ? buyNow(product) : openProduct(product.id)),
    },
  );

  async function buy(): Promise<void> {
    if (await requireLogin()) shop.mutate({ body: { id: event.id, sharerId: currentSharer() } });
  }

  if (product.isOwned) return <Tag>已拥有</Tag>;
  return (
    <Button
      size="small"
      disabled={event.phase !== 'running'}
      loading={shop.isPending}
      onPress={() => void buy()}
    >
      {product.priceFen > 0 ? '立即购买' : '免费学习'}
    </Button>
  );
}

function SignUp({ id, formId }: { id: string; formId: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-oc/PromotionalActivities/GetTitleAttributeBySort', {
    query: { id },
  });
  return (
    <Section title="留下联系方式">
      <QueryView compact query={query}>
        {(blocks) => (
          <Filling
            call="POST /api/consumer-oc/PromotionalActivities/InsertPromotionCustomerAsync"
            id={id}
            blocks={blocks}
            onDone={() => navigate('microFormDone', { fId: formId })}
          />
        )}
      </QueryView>
    </Section>
  );
}

function Event({ event }: { event: PromotionEvent }): ReactElement {
  const { id, title, coverId, intro, formId, phase } = event;
  const products = useApiQuery(
    'GET /api/consumer-oc/PromotionalActivities/GetPromotionSettingsAsync',
    { query: { id } },
  );
  const buyers = useApiQuery('GET /api/consumer-oc/PromotionalActivities/GetPurchaseListAsync', {
    query: { id },
  });
  usePageTitle(title);
  useShareCard({ title, imageUrl: coverId ? imageUrl(coverId) : undefined });
  return (
    <>
      {coverId && <Picture eager fileId={coverId} width={375} />}
      <ScheduleBar {...event} />
      <Stack inset>
        {intro !== '' && (
          <Card>
            <RichText html={intro} />
          </Card>
        )}
        <QueryView compact query={products}>
          {(cards) =>
            cards.map((product) => (
              <OfferRow key={product.id} product={product}>
                <BuyButton event={event} product={product} />
              </OfferRow>
            ))
          }
        </QueryView>
        <RecentBuyers buyers={buyers.data} />
        {formId && phase === 'running' && <SignUp id={id} formId={formId} />}
        <Button
          block
          variant="text"
          icon="share"
          onPress={() => void navigate('poster', { id, type: 'event' })}
        >
          生成海报，分享给朋友
        </Button>
      </Stack>
    </>
  );
}

export function EventScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-oc/PromotionalActivities/GetAsync', {
    query: { id },
  });
  return (
    <RecordView query={query} noun="活动" icon="calendar">
      {(event) => <Event event={event} />}
    </RecordView>
  );
}
