import { Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { stockChangeSchema, type GoodsRecord } from '@contract/goods';
import { useApiMutation } from '../lib/queries';
import { WareActions } from '../products/wares';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';

type Goods = Omit<GoodsRecord, 'intro'>;

const CONSEQUENCES = {
  publish: '它会出现在商城里。以后可以下架，但不能再删除。',
  takeDown: '它将不再出现在商城里。已经下的订单照常付款和发货。',
  remove: '删除后无法恢复。',
};

function StockDrawer({ goods, onClose }: { goods: Goods; onClose(): void }): ReactElement {
  const adjust = useApiMutation('POST /api/admin/goods/{id}/stock', {
    done: '库存已调整',
    quiet: true,
  });
  return (
    <EditDrawer
      title="调整库存"
      schema={stockChangeSchema}
      values={{}}
      onSave={(body) => adjust.mutateAsync({ params: { id: goods.id }, body })}
      onClose={onClose}
    >
      <Typography.Paragraph>{`“${goods.title}”现在可售 ${goods.stock} 件，不含待支付订单占用的。`}</Typography.Paragraph>
      <Form.Item name="change" label="增减件数" required extra="进货或收到退货填正数，损耗填负数">
        <WholeNumberInput suffix="件" />
      </Form.Item>
    </EditDrawer>
  );
}

interface GoodsActionsProps {
  goods: Goods;
  isInline?: boolean;
  hasUnsavedEdits?: boolean;
  onDeleted?(): unknown;
}

export function GoodsActions({ goods, ...rest }: GoodsActionsProps): ReactElement {
  return (
    <>
      <DrawerButton
        {...(rest.isInline && IN_ROW)}
        drawer={(onClose) => <StockDrawer goods={goods} onClose={onClose} />}
      >
        调整库存
      </DrawerButton>
      <WareActions {...rest} ware={goods} list="GET /api/admin/goods" consequences={CONSEQUENCES} />
    </>
  );
}
