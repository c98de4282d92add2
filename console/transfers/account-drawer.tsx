import { Form, Input, Switch } from 'antd';
import type { ReactElement } from 'react';
import { transferSettingsSchema, type TransferSettings } from '@contract/transfers';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';

interface AccountDrawerProps {
  settings: TransferSettings;
  onClose(): void;
}

export function AccountDrawer({ settings, onClose }: AccountDrawerProps): ReactElement {
  const save = useApiMutation('PUT /api/admin/transfer-settings', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title="收款账户"
      schema={transferSettingsSchema}
      values={settings}
      onSave={(body) => save.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item
        name="isOffered"
        label="接受转账"
        extra="活动订单，以及小程序和 iOS App 里的虚拟商品，不能用转账付款"
      >
        <Switch />
      </Form.Item>
      <Form.Item name="accountName" label="户名" required>
        <Input />
      </Form.Item>
      <Form.Item name="bankName" label="开户行" required extra="写到支行">
        <Input />
      </Form.Item>
      <Form.Item name="accountNumber" label="账号" required>
        <Input inputMode="numeric" />
      </Form.Item>
      <Form.Item
        name="hoursToPay"
        label="转账时限"
        required
        extra="从下单时算起，期间订单占用库存。学员提交后，订单再保留 8 天等待确认"
      >
        <WholeNumberInput min={1} max={72} suffix="小时" />
      </Form.Item>
    </EditDrawer>
  );
}
