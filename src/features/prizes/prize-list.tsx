import type { ReactElement } from 'react';
import { formatDate } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { usePagedQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK, STACK } from '@app/ui/stack';
import { Tag } from '@app/ui/tag';
import type { Prize } from '@contract/prizes';

export const PRIZES = 'GET /api/consumer-oc/LuckDraw/GetLuckDrawRecord';

const DELIVERY_WORDS = {
  waiting: '待发货',
  shipped: '已发货',
  received: '已收货',
  cancelled: '已取消',
};

export function PrizeRow({ prize, onPress }: { prize: Prize; onPress?: () => void }): ReactElement {
  const { reward, sourceTitle, createdAt, claimedAt, parcelState } = prize;
  const claimed = parcelState ? DELIVERY_WORDS[parcelState] : '已领取';
  return (
    <MediaRow
      title={reward.name}
      details={[sourceTitle, formatDate(createdAt, 'YYYY-MM-DD HH:mm')]}
      trailing={claimedAt ? <Tag>{claimed}</Tag> : <Tag tone="brand">待领取</Tag>}
      onPress={onPress}
    />
  );
}

/** A page of all my prizes, or a part of a page with those of one campaign. */
export function PrizeList({ sourceId }: { sourceId?: string }): ReactElement {
  return (
    <PagedList
      query={usePagedQuery(PRIZES, { query: { sourceId } })}
      className={sourceId ? STACK : INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(prize) => (
        <PrizeRow prize={prize} onPress={() => void navigate('prize', { id: prize.id })} />
      )}
      empty={<EmptyState compact={Boolean(sourceId)} icon="gift" title="还没有奖品" />}
    />
  );
}
