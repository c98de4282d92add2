import { Card, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router';
import { ORDER_KINDS, type DeskOrder } from '@contract/order-desk';
import { PLATFORM_NAMES } from '@contract/switches';
import { RefundButton } from '../after-sales/refund-button';
import { LearnerLink } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { useCan } from '../lib/session';
import { Money } from '../orders/money';
import { ShippingCard } from '../parcels/shipping-card';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { FactList } from '../ui/fact-list';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { OrderStateTag } from './columns';
import { OrderLinkDialog } from './order-link-dialog';
import { OrderTables } from './order-tables';

const CLOSERS = { buyer: '学员取消', staff: '员工关闭', expiry: '超时未支付' };

function UnpaidActions({ order }: { order: DeskOrder }): ReactElement {
  const { id, number, kind } = order;
  const close = useApiMutation('POST /api/admin/orders/{id}/close', { done: '订单已关闭' });
  return (
    <>
      {kind === 'raised' && (
        <DrawerButton drawer={(onClose) => <OrderLinkDialog orderId={id} onClose={onClose} />}>
          付款链接
        </DrawerButton>
      )}
      <ConfirmButton
        danger
        question={`关闭订单 ${number}？`}
        consequence="学员将不能再支付，并会收到通知。占用的库存和优惠券会释放，已付的部分会退回。"
        onConfirm={() => close.mutateAsync({ params: { id } })}
      >
        关闭订单
      </ConfirmButton>
    </>
  );
}

function Facts({ order }: { order: DeskOrder }): ReactElement {
  const { buyer, agreement, closedBy, refundedFen } = order;
  const facts: Record<string, ReactNode> = {
    订单号: <Typography.Text copyable>{order.number}</Typography.Text>,
    学员: <LearnerLink {...buyer} />,
    手机号: buyer.phone,
    订单金额: <Money fen={order.totalFen} />,
    退款: refundedFen > 0 && <Money fen={refundedFen} />,
    类型: ORDER_KINDS[order.kind],
    销售: order.salespersonName,
    下单平台: order.kind !== 'raised' && PLATFORM_NAMES[order.platform],
    下单时间: formatTime(order.createdAt),
    支付截止: order.state === 'unpaid' && formatTime(order.expiresAt),
    支付时间: formatTime(order.paidAt),
    关闭时间: closedBy && `${formatTime(order.closedAt)}（${CLOSERS[closedBy]}）`,
    协议:
      agreement?.acceptedAt &&
      `${formatTime(agreement.acceptedAt)} 同意《${agreement.title}》第 ${agreement.version} 版`,
    备注: order.remark,
  };
  return (
    <Card>
      <FactList facts={facts} />
    </Card>
  );
}

function Order({ order }: { order: DeskOrder }): ReactElement {
  const mayManage = useCan('orders.manage');
  const { id, state, shipping } = order;
  const actions = (
    <>
      {state === 'unpaid' && mayManage && <UnpaidActions order={order} />}
      {(state === 'paid' || state === 'held') && <RefundButton orderId={id} />}
    </>
  );
  return (
    <PageFrame
      title="订单详情"
      backTo="/orders"
      tags={<OrderStateTag order={order} />}
      actions={actions}
    >
      <Facts order={order} />
      <OrderTables order={order} />
      {shipping && <ShippingCard shipping={shipping} />}
    </PageFrame>
  );
}

export function OrderPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useApiQuery('GET /api/admin/orders/{id}', { params: { id } });
  return <QueryView query={query}>{(order) => <Order order={order} />}</QueryView>;
}
