import { Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { MAX_STOCK, newGoodsSchema, type GoodsRecord } from '@contract/goods';
import { useApiMutation } from '../lib/queries';
import { PriceFields, TitleField } from '../products/product-fields';
import { WARE_FILTERS, wareColumns } from '../products/wares';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { GoodsActions } from './goods-actions';

const COLUMNS: Column<Omit<GoodsRecord, 'intro'>>[] = [
  ...wareColumns('/goods'),
  {
    title: '库存',
    align: 'right',
    value: ({ stock }) => stock,
    render: ({ stock }) => stock || <Typography.Text type="danger">缺货</Typography.Text>,
  },
  { title: '已售', align: 'right', value: ({ soldCount }) => soldCount },
];

function NewGoodsDrawer({ onClose }: { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const create = useApiMutation('POST /api/admin/goods', { done: '已存为草稿', quiet: true });
  return (
    <EditDrawer
      title="新建商品"
      saveText="下一步"
      schema={newGoodsSchema}
      values={{}}
      onSave={(body) => create.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/goods/${id}`)}
      onClose={onClose}
    >
      <TitleField />
      <PriceFields hint="含运费" />
      <Form.Item name="stock" label="库存" required>
        <WholeNumberInput min={0} max={MAX_STOCK} suffix="件" />
      </Form.Item>
    </EditDrawer>
  );
}

export function GoodsListPage(): ReactElement {
  return (
    <PageFrame
      title="实物商品"
      description="教材等需要邮寄的商品，在学员端的商城里出售。付款后到“发货”里寄出。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <NewGoodsDrawer onClose={onClose} />}>
          新建商品
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/goods"
        name="商品"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={WARE_FILTERS}
        rowActions={(goods) => <GoodsActions isInline goods={goods} />}
      />
    </PageFrame>
  );
}
