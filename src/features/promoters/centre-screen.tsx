import type { ReactElement } from 'react';
import { OfferRow } from '@app/features/campaigns/offer-row';
import { Figures } from '@app/features/charts/figures';
import { formatPrice, formatYuan } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { PagedList } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { Shortcuts } from '@app/ui/shortcuts';
import { Stack, STACK } from '@app/ui/stack';
import { STANDING } from './calls';
import { PlanScreen } from './plan-screen';

function Earnings(): ReactElement {
  return (
    <QueryView compact query={useApiQuery('GET /api/consumer-uc/PromotersApp/GetMyEarnings')}>
      {({ settledFen, pendingFen, owedFen, customerCount }) => (
        <>
          <Figures
            figures={[
              { label: '已到账（元）', value: formatYuan(settledFen) },
              { label: '待结算（元）', value: formatYuan(pendingFen) },
              { label: '客户', value: customerCount },
            ]}
          />
          {owedFen > 0 && (
            <NoticeBar tone="warning">{`客户退款，有 ${formatPrice(owedFen)} 佣金将从余额里扣回`}</NoticeBar>
          )}
        </>
      )}
    </QueryView>
  );
}

function Centre(): ReactElement {
  return (
    <Stack inset>
      <Card>
        <Earnings />
      </Card>
      <Shortcuts
        items={[
          { label: '累计奖励', icon: 'list', onPress: () => void navigate('commissions') },
          { label: '我的客户', icon: 'users', onPress: () => void navigate('customers') },
          { label: '提现', icon: 'wallet', onPress: () => void navigate('withdraw') },
          { label: '招募计划', icon: 'article', onPress: () => void navigate('promoterPlan') },
        ]}
      />
      <PagedList
        query={usePagedQuery('GET /api/consumer-uc/PromotersApp/GetMyPromotersProduct')}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={(product) => (
          <OfferRow product={product} remark={`预计赚 ${formatPrice(product.commissionFen)}`}>
            <Button
              size="small"
              label={`生成海报：${product.title}`}
              onPress={() => void navigate('poster', { id: product.id, type: 'product' })}
            >
              生成海报
            </Button>
          </OfferRow>
        )}
        empty={<EmptyState compact icon="course" title="现在没有可以推广的商品" />}
      />
    </Stack>
  );
}

export function CentreScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(STANDING)}>
      {(standing) => (standing?.state === 'approved' ? <Centre /> : <PlanScreen />)}
    </QueryView>
  );
}
