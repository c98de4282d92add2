import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  codeBatchFormSchema,
  MAX_BATCH_SIZE,
  REDEEMABLE_TYPES,
  type CodeBatch,
} from '@contract/redemption-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { DayInput, WholeNumberInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { STATE_COLUMN } from './batch-state';

const STARTING_VALUES = { size: 100 };

const COLUMNS: Column<CodeBatch>[] = [
  {
    title: '批次',
    value: ({ name }) => name,
    render: ({ id, name }) => <Link to={`/code-batches/${id}`}>{name}</Link>,
  },
  { title: '兑换内容', value: ({ productTitle }) => productTitle },
  STATE_COLUMN,
  { title: '已兑换', align: 'right', value: ({ redeemedCount }) => redeemedCount },
  { title: '数量', align: 'right', value: ({ size }) => size },
  { title: '兑换截止', value: ({ lastDay }) => lastDay ?? '不限' },
  { title: '生成时间', value: ({ createdAt }) => formatTime(createdAt) },
];

function NewBatchDrawer({ onClose }: { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const generate = useApiMutation('POST /api/admin/code-batches', { done: '已生成', quiet: true });
  return (
    <EditDrawer
      title="生成兑换码"
      saveText="生成"
      schema={codeBatchFormSchema}
      values={STARTING_VALUES}
      onSave={(body) => generate.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/code-batches/${id}`)}
      onClose={onClose}
    >
      <Form.Item name="name" label="批次名称" required extra="只有员工能看到，比如发给了谁">
        <Input maxLength={50} />
      </Form.Item>
      <Form.Item name="productId" label="兑换内容" required extra="课程、试卷、会员或礼包">
        <ProductSelect type={REDEEMABLE_TYPES} />
      </Form.Item>
      <Form.Item
        name="size"
        label="数量"
        required
        extra={`每个码只能用一次，一批最多 ${MAX_BATCH_SIZE} 个`}
      >
        <WholeNumberInput min={1} max={MAX_BATCH_SIZE} suffix="个" />
      </Form.Item>
      <Form.Item name="lastDay" label="兑换截止（含当天）">
        <DayInput placeholder="不限" />
      </Form.Item>
    </EditDrawer>
  );
}

export function BatchesPage(): ReactElement {
  return (
    <PageFrame
      title="兑换码"
      description="印在学习卡或教材上，或交给合作单位。学员在“我的 → 兑换码”里输入。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <NewBatchDrawer onClose={onClose} />}>
          生成兑换码
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/code-batches"
        name="兑换码批次"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '批次名称或完整的兑换码', kind: 'search' }]}
      />
    </PageFrame>
  );
}
