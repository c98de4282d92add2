import type { ReactElement } from 'react';
import { PARCEL_STATES } from '@contract/parcels';
import { REWARD_KINDS, type WonPrize } from '@contract/prizes';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

function stateOf({ claimedAt, parcelState }: WonPrize): string {
  if (parcelState) return PARCEL_STATES[parcelState];
  return claimedAt ? '已领取' : '待领取';
}

const COLUMNS: Column<WonPrize>[] = [
  ...PERSON_COLUMNS,
  { title: '奖品', value: ({ reward }) => `${reward.name}（${REWARD_KINDS[reward.kind]}）` },
  { title: '活动', value: ({ sourceTitle }) => sourceTitle },
  { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
  { title: '状态', value: stateOf },
];

export function PrizesPage(): ReactElement {
  return (
    <PageFrame title="奖品记录" description="抽奖、邀请和新人礼发出的所有奖品。">
      <RecordList
        call="GET /api/admin/prizes"
        name="奖品"
        columns={COLUMNS}
        keyOf={({ id }) => id}
      />
    </PageFrame>
  );
}
