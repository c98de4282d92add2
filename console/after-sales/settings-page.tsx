import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Form, Input, Select, Typography } from 'antd';
import type { ReactElement } from 'react';
import {
  afterSaleSettingsSchema,
  MAX_APPROVAL_STEPS,
  MAX_REFUND_WINDOW_DAYS,
  STEP_NAME_LENGTH,
  type AfterSaleSettings,
  type StepRule,
} from '@contract/after-sales-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { StaffSelect } from '../staff/staff-select';
import { EditForm } from '../ui/edit-form';
import { FieldGrid } from '../ui/field-grid';
import { MoneyInput, WholeNumberInput, type InputProps } from '../ui/inputs';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';

const BLANK_STEP: StepRule = { name: '', roleId: null, staffIds: [], aboveFen: null };

function RoleSelect({ value, onChange, ...rest }: InputProps<string | null>): ReactElement {
  const roles = useApiQuery('GET /api/admin/staff/roles');
  return (
    <Select<string | undefined>
      {...rest}
      allowClear
      placeholder="选择角色"
      options={roles.data?.map(({ id, name }) => ({ value: id, label: name }))}
      labelRender={({ label }) => label ?? (roles.data ? '已删除的角色' : '…')}
      value={value ?? undefined}
      onChange={(roleId) => onChange?.(roleId ?? null)}
    />
  );
}

function StepFields({ index, onRemove }: { index: number; onRemove(): void }): ReactElement {
  const title = `第 ${index + 1} 步`;
  const remove = (
    <Button type="text" aria-label={`删除${title}`} icon={<DeleteOutlined />} onClick={onRemove} />
  );
  return (
    <Card size="small" title={title} extra={remove}>
      <FieldGrid>
        <Form.Item name={[index, 'name']} label="名称" required extra="学员会看到">
          <Input maxLength={STEP_NAME_LENGTH} />
        </Form.Item>
        <Form.Item name={[index, 'aboveFen']} label="金额超过多少才需要" extra="不填则每笔都需要">
          <MoneyInput />
        </Form.Item>
        <Form.Item name={[index, 'roleId']} label="由这个角色审批">
          <RoleSelect />
        </Form.Item>
        <Form.Item name={[index, 'staffIds']} label="或由这些员工审批" extra="其中任何一人同意即可">
          <StaffSelect multiple />
        </Form.Item>
      </FieldGrid>
    </Card>
  );
}

function SettingsForm({ settings }: { settings: AfterSaleSettings }): ReactElement {
  const save = useApiMutation('PUT /api/admin/after-sale-settings', {
    done: '已保存',
    quiet: true,
  });
  const { windowDays } = settings;
  const inForce =
    windowDays > 0 ? `现在学员可以在付款后 ${windowDays} 天内申请` : '现在学员不能在线申请';
  return (
    <EditForm
      schema={afterSaleSettingsSchema}
      values={settings}
      onSave={(body) => save.mutateAsync({ body })}
    >
      <Card title="申请期限">
        <Form.Item
          name="windowDays"
          label="付款后可申请退款的天数"
          required
          extra={`${inForce}。填 0 则只能由员工发起退款`}
        >
          <WholeNumberInput min={0} max={MAX_REFUND_WINDOW_DAYS} suffix="天" />
        </Form.Item>
      </Card>
      <Card title="审批步骤">
        <Typography.Paragraph type="secondary">
          按顺序审批，最后一步同意后立即退款。审批人需要“审批售后与退款”权限。没有步骤适用时，由任何一位有这项权限的员工审批。
        </Typography.Paragraph>
        <Form.List name="steps">
          {(steps, { add, remove }) => (
            <Flex vertical gap={12}>
              {steps.map(({ key, name }) => (
                <StepFields key={key} index={name} onRemove={() => remove(name)} />
              ))}
              <Button
                type="dashed"
                icon={<PlusOutlined aria-hidden />}
                disabled={steps.length >= MAX_APPROVAL_STEPS}
                onClick={() => add(BLANK_STEP)}
              >
                添加步骤
              </Button>
            </Flex>
          )}
        </Form.List>
      </Card>
    </EditForm>
  );
}

export function SettingsPage(): ReactElement {
  const query = useApiQuery('GET /api/admin/after-sale-settings');
  return (
    <PageFrame title="售后设置" description="修改只影响以后的申请。" backTo="/after-sales">
      <QueryView query={query}>{(settings) => <SettingsForm settings={settings} />}</QueryView>
    </PageFrame>
  );
}
