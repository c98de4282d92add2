import type { ReactElement } from 'react';
import { requireLogin, useSession } from '@app/lib/auth';
import { formatPrice } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { RichText } from '@app/platform/elements/rich-text';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import type { Programme } from '@contract/promoters';
import { OBJECTION, PROGRAMME, SHOWING_STANDING, STANDING } from './calls';

function Terms({ programme }: { programme: Programme }): ReactElement {
  const { percent, rates, invitationPercent, bindDays, condition, spentFen } = programme;
  return (
    <CellGroup title="分享课程，赚取佣金">
      <Cell
        icon="wallet"
        title={`客户实付金额的 ${percent}%`}
        description={rates.length > 0 ? '部分商品另有比例' : undefined}
      />
      {invitationPercent > 0 && (
        <Cell
          icon="users"
          title={`邀请奖励 ${invitationPercent}%`}
          description="只算你直接邀请的推广员的销售"
        />
      )}
      <Cell
        icon="calendar"
        title={`客户绑定 ${bindDays} 天`}
        description="从对方打开你的分享并登录算起"
      />
      <Cell icon="clock" title="退款期结束后到账" description="可以提现；客户退款时按比例撤回" />
      {condition === 'spent' && (
        <Cell icon="order" title={`条件：累计消费满 ${formatPrice(spentFen)}`} />
      )}
      {condition === 'product' && (
        <Cell
          icon="order"
          title="条件：购买过任一指定商品"
          onPress={() => void navigate('promoterGoods')}
        />
      )}
    </CellGroup>
  );
}

function Plan({ programme }: { programme: Programme }): ReactElement {
  const { needsReview, terms } = programme;
  const options = { enabled: useSession().isLoggedIn, staleTime: 0 };
  const standing = useApiQuery(STANDING, {}, options).data;
  const objection = useApiQuery(OBJECTION, {}, options).data?.objection;
  const joinAtOnce = useApiMutation('POST /api/consumer-uc/PromotersApp/DirectBecomePromoters', {
    invalidates: SHOWING_STANDING,
    onSuccess: () => navigate('promoterApplication'),
  });

  async function join(): Promise<void> {
    if (!(await requireLogin())) return;
    if (standing || needsReview) await navigate('promoterApplication');
    else joinAtOnce.mutate(undefined);
  }

  const joinText = needsReview ? '申请成为推广员' : '成为推广员';
  return (
    <>
      {!standing && objection && <NoticeBar tone="warning">{objection}</NoticeBar>}
      <Stack inset>
        <Terms programme={programme} />
        {terms !== '' && (
          <Card>
            <RichText html={terms} />
          </Card>
        )}
      </Stack>
      <SubmitBar
        disabled={!standing && Boolean(objection)}
        loading={joinAtOnce.isPending}
        onPress={() => void join()}
      >
        {standing ? '查看我的推广资格' : joinText}
      </SubmitBar>
    </>
  );
}

export function PlanScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(PROGRAMME)}>
      {(programme) =>
        programme.isOn ? (
          <Plan programme={programme} />
        ) : (
          <EmptyState icon="users" title="学校暂时没有招募推广员" />
        )
      }
    </QueryView>
  );
}
