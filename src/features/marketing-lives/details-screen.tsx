import { type ReactElement, useEffect } from 'react';
import { ProductCard } from '@app/features/products/product-card';
import { SubscribeButton } from '@app/features/subscriptions/subscribe-button';
import { useSubscription } from '@app/features/subscriptions/use-subscription';
import { api } from '@app/lib/api';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { imageUrl } from '@app/lib/urls';
import { asId } from '@app/lib/validate';
import { RichText } from '@app/platform/elements/rich-text';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { ButtonRow, Spread } from '@app/ui/inline';
import { NoticeBar } from '@app/ui/notice-bar';
import { Picture } from '@app/ui/picture';
import { QrPicture } from '@app/ui/qr-picture';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { TimeLeft } from '@app/ui/time-left';
import { Heading, Hint } from '@app/ui/words';
import type { ShowDetails } from '@contract/marketing-lives';
import { DETAILS, PRODUCTS, ReserveButton, startOf, StateTag } from './show-parts';

function SharerCode({ userId }: { userId: string }): ReactElement | null {
  const { data } = useApiQuery('GET /api/consumer-oc/WechatRecommendPlan/GetRQCodeInfoByUserId', {
    query: { userId },
  });
  if (!data) return null;
  return (
    <Card>
      <Heading>{`加${data.name}的微信`}</Heading>
      <QrPicture fileId={data.wechatQrId} alt="微信二维码" />
    </Card>
  );
}

function Reminder(): ReactElement | null {
  const subscription = useSubscription('202-1');
  return subscription ? <SubscribeButton subscription={subscription} /> : null;
}

function Details({ show, sharerId }: { show: ShowDetails; sharerId?: string }): ReactElement {
  const { id, title, coverId, state, intro, startsAt, serverTime } = show;
  const products = useApiQuery(PRODUCTS, { query: { id } }).data;
  const isUpcoming = state === 'upcoming';
  useShareCard({ title, imageUrl: coverId ? imageUrl(coverId) : undefined });
  useEffect(() => {
    const body = { id };
    api('POST /api/consumer-oc/MarketingLive/JoinMarketingLiveBrowsingRecord', { body }).catch(
      () => undefined,
    );
  }, [id]);

  return (
    <>
      <Picture eager fileId={coverId} width={375} />
      {isUpcoming && startsAt > serverTime && (
        <NoticeBar tone="brand" icon="clock">
          {'距开播 '}
          <TimeLeft
            endsAt={startsAt}
            serverTime={serverTime}
            onEnd={() => void invalidateCalls(DETAILS)}
          />
        </NoticeBar>
      )}
      <Stack inset>
        <Card>
          <Heading>{title}</Heading>
          <Spread>
            <Hint>{`${startOf(show)} · ${show.reservedCount} 人预约`}</Hint>
            <StateTag state={state} />
          </Spread>
          {isUpcoming && show.isReserved && <Reminder />}
          <RichText html={intro} />
        </Card>
        {products?.map((product) => (
          <ProductCard key={product.id} product={product} />
        ))}
        {sharerId && <SharerCode userId={sharerId} />}
      </Stack>
      <BottomBar>
        <Button variant="text" onPress={() => void navigate('poster', { id, type: 'live' })}>
          海报
        </Button>
        <ButtonRow>
          {' '}
          <Button
            block
            size="large"
            variant={isUpcoming ? 'secondary' : 'primary'}
            onPress={() => void navigate('showRoom', { marketingId: id })}
          >
            {state === 'replay' ? '看回放' : '进入直播间'}
          </Button>
          {isUpcoming && <ReserveButton block size="large" show={show} />}
        </ButtonRow>
      </BottomBar>
    </>
  );
}

export function DetailsScreen({
  id,
  uId,
  staff,
}: {
  id: string;
  uId?: string;
  staff?: string;
}): ReactElement {
  return (
    <RecordView query={useApiQuery(DETAILS, { query: { id } })} noun="直播" icon="live">
      {(show) => <Details show={show} sharerId={asId(staff) ?? asId(uId)} />}
    </RecordView>
  );
}
