import { type ReactElement, useState } from 'react';
import { formatPrice } from '@app/lib/format';
import { formatDate } from '@app/lib/format-time';
import { usePagedQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import { Tag, type TagTone } from '@app/ui/tag';
import type { Commission, CommissionState } from '@contract/promoters';

const REWARD_TABS = [
  { value: 'GET /api/consumer-uc/PromotersApp/GetPromotionRewardPageList', label: '推广佣金' },
  { value: 'GET /api/consumer-uc/PromotersApp/GetInvitationRewardPageList', label: '邀请奖励' },
] as const;

const CONTACT_TABS = [
  { value: 'GET /api/consumer-uc/PromotersApp/GetPrCustomersPageList', label: '客户' },
  { value: 'GET /api/consumer-uc/PromotersApp/GetPrPromotersPageList', label: '邀请的推广员' },
] as const;

const STATES: Record<CommissionState, [string, TagTone]> = {
  pending: ['待结算', 'brand'],
  settled: ['已到账', 'success'],
  reversed: ['已撤回', 'neutral'],
};

function RewardRow({ reward }: { reward: Commission }): ReactElement {
  const { title, buyerName, percent, earnedFen, amountFen, state, dueAt, createdAt } = reward;
  const [text, tone] = STATES[state];
  return (
    <MediaRow
      title={`${formatPrice(amountFen)} · ${title}`}
      details={[
        `${buyerName} · ${formatDate(createdAt)} · ${percent}%`,
        amountFen < earnedFen && `客户退款，撤回 ${formatPrice(earnedFen - amountFen)}`,
        state === 'pending' && `预计 ${formatDate(dueAt)} 到账`,
      ]}
      trailing={<Tag tone={tone}>{text}</Tag>}
    />
  );
}

export function RewardsScreen(): ReactElement {
  const [call, setCall] = useState<(typeof REWARD_TABS)[number]['value']>(REWARD_TABS[0].value);
  return (
    <>
      <Tabs sticky label="奖励的种类" options={REWARD_TABS} value={call} onChange={setCall} />
      <PagedList
        query={usePagedQuery(call)}
        className={INSET_STACK}
        keyOf={({ id }) => id}
        renderItem={(reward) => <RewardRow reward={reward} />}
        empty={<EmptyState icon="wallet" title="还没有奖励" />}
      />
    </>
  );
}

export function CustomersScreen(): ReactElement {
  const [call, setCall] = useState<(typeof CONTACT_TABS)[number]['value']>(CONTACT_TABS[0].value);
  return (
    <>
      <Tabs sticky label="关系" options={CONTACT_TABS} value={call} onChange={setCall} />
      <PagedList
        query={usePagedQuery(call)}
        className={INSET_STACK}
        keyOf={({ id }) => id}
        renderItem={({ name, since, until, earnedFen }) => (
          <MediaRow
            leading={<Avatar name={name} />}
            title={name}
            details={[until ? `绑定到 ${formatDate(until)}` : `${formatDate(since)} 加入`]}
            trailing={earnedFen > 0 && <Tag tone="success">{`带来 ${formatPrice(earnedFen)}`}</Tag>}
          />
        )}
        empty={
          <EmptyState
            icon="users"
            title="还没有人"
            description="对方打开你的分享并登录后，就会成为你的客户"
          />
        }
      />
    </>
  );
}
