import { type ReactElement, useEffect, useState } from 'react';
import { currentSharer } from '@app/features/campaigns/parts';
import { LiveChat } from '@app/features/lives/live-chat';
import { onRoomMessage, useLiveRoom } from '@app/features/lives/use-live-room';
import { PlayLayout } from '@app/features/player/play-layout';
import { useFeature } from '@app/features/schools/school-queries';
import { api } from '@app/lib/api';
import { hasStatus } from '@app/lib/api-error';
import { onHubMessage } from '@app/lib/hub-messages';
import { navigate } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { RecordView } from '@app/ui/record-view';
import type { ShowStage as Staged } from '@contract/marketing-lives';
import { LikeButton } from './like-button';
import { COUPONS, Pushed, ShelfSheet } from './shelf';
import { PRODUCTS, STAGE } from './show-parts';
import { ShowStage } from './show-stage';
import styles from './shows.module.scss';

/** For other people's likes, and a stream address that has not lapsed. */
const REFRESH_MS = 60_000;
const TIP_MS = 6000;

const refresh = (): void => void invalidateCalls(STAGE, PRODUCTS, COUPONS);

function PurchaseTip({ id }: { id: string }): ReactElement | null {
  const [tip, setTip] = useState<{ name: string; title: string }>();
  useEffect(() => onRoomMessage(id, 'LivePurchase', setTip), [id]);
  useEffect(() => {
    const timer = tip && setTimeout(() => setTip(undefined), TIP_MS);
    return () => clearTimeout(timer);
  }, [tip]);
  if (!tip) return null;
  return <NoticeBar tone="success" icon="cart">{`${tip.name} 刚刚购买了${tip.title}`}</NoticeBar>;
}

function Room({ stage }: { stage: Staged }): ReactElement {
  const { id, title, lotteryId } = stage;
  const [isShelfOpen, setShelfOpen] = useState(false);
  const hasLottery = useFeature('lottery');
  usePageTitle(title);
  useEffect(() => {
    const body = { id, sharerId: currentSharer() };
    api('POST /api/consumer-oc/MarketingLive/JoinMarketingLiveParticipationRecord', { body }).catch(
      () => undefined,
    );
  }, [id]);

  const side = (
    <>
      <View className={styles.tools}>
        <Button variant="text" icon="cart" onPress={() => setShelfOpen(true)}>
          好物
        </Button>
        {hasLottery && lotteryId && (
          <Button
            variant="text"
            icon="gift"
            onPress={() => void navigate('lottery', { id: lotteryId })}
          >
            抽奖
          </Button>
        )}
        <LikeButton stage={stage} />
      </View>
      <PurchaseTip id={id} />
      <Pushed stage={hasLottery ? stage : { ...stage, lotteryId: null }} />
      <LiveChat roomId={id} />
      {isShelfOpen && <ShelfSheet id={id} onClose={() => setShelfOpen(false)} />}
    </>
  );
  return <PlayLayout main={<ShowStage stage={stage} />} side={side} />;
}

export function RoomScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(
    STAGE,
    { query: { id } },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const refusal = hasStatus(query.error, 403) ? query.error : undefined;
  useLiveRoom(id, Boolean(query.data) && !refusal);
  useEffect(() => {
    const stops = [
      onRoomMessage(id, 'LiveRoomChanged', refresh),
      onHubMessage('initialization', refresh),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id]);

  if (refusal) return <EmptyState icon="lock" title={refusal.message} />;
  return (
    <RecordView query={query} noun="直播" icon="live">
      {(stage) => <Room stage={stage} />}
    </RecordView>
  );
}
