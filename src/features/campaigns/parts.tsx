import type { ReactElement } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { refetchVisible } from '@app/lib/query-client';
import { stored } from '@app/lib/stored-state';
import { asId } from '@app/lib/validate';
import { Cell, CellGroup } from '@app/ui/cell';
import { NoticeBar } from '@app/ui/notice-bar';
import { TimeLeft } from '@app/ui/time-left';
import type { Buyer } from '@contract/campaigns';
import type { PromotionEvent } from '@contract/promotion-events';

/** Whose link last opened the app. */
export const currentSharer = (): string | undefined => asId(stored.shareId.get());

type Scheduled = Pick<PromotionEvent, 'phase' | 'startsAt' | 'endsAt' | 'serverTime'>;

export function ScheduleBar({ phase, startsAt, endsAt, serverTime }: Scheduled): ReactElement {
  if (phase === 'ended') return <NoticeBar tone="warning">活动已经结束</NoticeBar>;
  const isComing = phase === 'coming';
  return (
    <NoticeBar tone="brand" icon="clock">
      {isComing ? '距开始 ' : '距结束 '}
      <TimeLeft
        key={phase}
        endsAt={isComing ? startsAt : endsAt}
        serverTime={serverTime}
        onEnd={() => void refetchVisible()}
      />
    </NoticeBar>
  );
}

export function RecentBuyers({ buyers }: { buyers: Buyer[] | undefined }): ReactElement | null {
  if (!buyers?.length) return null;
  return (
    <CellGroup title="最近购买">
      {buyers.map(({ id, name, title, paidAt }) => (
        <Cell key={id} title={name} description={title} value={formatRelativeTime(paidAt)} />
      ))}
    </CellGroup>
  );
}
