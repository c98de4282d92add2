import type { ReactElement } from 'react';
import { currentSharer } from '@app/features/campaigns/parts';
import { requireLogin } from '@app/lib/auth';
import { formatDate } from '@app/lib/format-time';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Button, type ButtonProps } from '@app/ui/button';
import { Tag, type TagTone } from '@app/ui/tag';
import type { Show, ShowState } from '@contract/marketing-lives';

export const SHOWS = 'GET /api/consumer-oc/MarketingLive/GetMarketingLivePageList';
export const MY_SHOWS = 'GET /api/consumer-oc/MarketingLive/GetMarketingLiveListByUserId';
export const DETAILS = 'GET /api/consumer-oc/MarketingLive/GetMarketingLiveDetailData';
export const STAGE = 'GET /api/consumer-oc/MarketingLive/GetMarketingLiveBasicsData';
export const PRODUCTS = 'GET /api/consumer-oc/MarketingLive/GetMarketingLiveProductionInfo';

const STATES: Record<ShowState, [string, TagTone]> = {
  upcoming: ['未开始', 'brand'],
  'on-air': ['直播中', 'success'],
  ended: ['已结束', 'neutral'],
  replay: ['看回放', 'neutral'],
};

export const startOf = ({ startsAt }: Show): string =>
  `${formatDate(startsAt, 'MM-DD HH:mm')} 开播`;

export function StateTag({ state }: Pick<Show, 'state'>): ReactElement {
  const [text, tone] = STATES[state];
  return <Tag tone={tone}>{text}</Tag>;
}

export function ReserveButton({
  show: { id, isReserved },
  ...look
}: { show: Show } & Pick<ButtonProps, 'size' | 'block'>): ReactElement {
  const reserve = useApiMutation('POST /api/consumer-uc/User/MarketingLiveSubscribeRemind', {
    invalidates: [SHOWS, MY_SHOWS, DETAILS, STAGE],
    onSuccess: (_data, { body }) => toast(body.isReserved ? '已预约，开播前提醒你' : '已取消预约'),
  });

  async function flip(): Promise<void> {
    if (await requireLogin()) {
      reserve.mutate({ body: { id, isReserved: !isReserved, sharerId: currentSharer() } });
    }
  }

  return (
    <Button
      {...look}
      variant={isReserved ? 'secondary' : 'primary'}
      loading={reserve.isPending}
      onPress={() => void flip()}
    >
      {isReserved ? '取消预约' : '预约'}
    </Button>
  );
}
