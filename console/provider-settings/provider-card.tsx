import { Button, Card, Flex, Form, Tag, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import type { ProviderDefinition } from '@contract/provider-definition';
import { providerEditSchema, type ProviderState } from '@contract/provider-settings';
import { PROVIDERS } from '@contract/providers';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { FieldGrid } from '../ui/field-grid';
import { useEditForm } from '../ui/use-edit-form';
import { ProviderInputs } from './provider-inputs';
import { TestDialog } from './test-dialog';

interface ProviderCardProps {
  state: ProviderState;
  isLocked: boolean;
}

/** Draws any provider from its definition in the contract. */
export function ProviderCard({ state, isLocked }: ProviderCardProps): ReactElement {
  const { provider, values, filledFields, callbackUrl, version, updatedAt } = state;
  const { title, purpose, fields, callback }: ProviderDefinition = PROVIDERS[provider];
  const params = { provider };
  const isSetUp = version !== null;
  const [isTesting, setTesting] = useState(false);
  const save = useApiMutation('PUT /api/admin/providers/{provider}', {
    done: '已保存，请测试一下',
    quiet: true,
  });
  const forget = useApiMutation('DELETE /api/admin/providers/{provider}', { done: '已清除' });
  const { formProps, isUnsaved, isSaving, failure } = useEditForm({
    schema: providerEditSchema,
    values: { values, version },
    onSave: (body) => save.mutateAsync({ params, body }),
  });

  const heading = (
    <Flex align="center" gap={8}>
      {title}
      {isSetUp ? <Tag color="success">已配置</Tag> : <Tag>未配置</Tag>}
    </Flex>
  );

  return (
    <Card title={heading} extra={updatedAt && `${formatTime(updatedAt)} 更新`}>
      <Typography.Paragraph type="secondary">{purpose}</Typography.Paragraph>
      <Form {...formProps} name={provider} disabled={isLocked}>
        <FieldGrid>
          <ProviderInputs fields={fields} filledFields={filledFields} />
        </FieldGrid>
        {callback && callbackUrl && (
          <Form.Item label={callback.label} extra={callback.help}>
            <Typography.Text copyable>{new URL(callbackUrl, location.origin).href}</Typography.Text>
          </Form.Item>
        )}
        <Flex vertical gap={12}>
          {failure}
          <Flex align="center" gap={8} wrap>
            <Button type="primary" htmlType="submit" loading={isSaving}>
              保存
            </Button>
            <Button disabled={!isSetUp || isUnsaved} onClick={() => setTesting(true)}>
              测试
            </Button>
            {isSetUp && (
              <ConfirmButton
                danger
                type="text"
                question={`清除“${title}”的配置？`}
                consequence="这项服务会立即停止，已保存的密钥无法找回。"
                onConfirm={() => forget.mutateAsync({ params })}
              >
                清除配置
              </ConfirmButton>
            )}
            {isUnsaved && <Typography.Text type="secondary">保存后才能测试</Typography.Text>}
          </Flex>
        </Flex>
      </Form>
      {isTesting && <TestDialog provider={provider} onClose={() => setTesting(false)} />}
    </Card>
  );
}
