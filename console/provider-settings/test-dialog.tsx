import { Alert, Form, Modal, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { providerTestSchema, type FieldValues } from '@contract/provider-settings';
import { PROVIDERS, type Provider } from '@contract/providers';
import { useApiMutation } from '../lib/queries';
import { useEditForm } from '../ui/use-edit-form';
import { ProviderInputs } from './provider-inputs';

interface TestDialogProps {
  provider: Provider;
  onClose(): void;
}

export function TestDialog({ provider, onClose }: TestDialogProps): ReactElement {
  const { title, test } = PROVIDERS[provider];
  // Kept, so that testing again needs no retyping.
  const [values, setValues] = useState<FieldValues>({});
  const run = useApiMutation('POST /api/admin/providers/{provider}/test', { quiet: true });
  const { form, formProps, isSaving, failure } = useEditForm({
    schema: providerTestSchema,
    values: { values },
    onSave(body) {
      setValues(body.values);
      return run.mutateAsync({ params: { provider }, body });
    },
  });

  return (
    <Modal
      open
      title={`测试${title}`}
      okText={run.data ? '再测一次' : '开始测试'}
      cancelText="关闭"
      confirmLoading={isSaving}
      onOk={() => form.submit()}
      onCancel={onClose}
    >
      <Typography.Paragraph type="secondary">{test.description}</Typography.Paragraph>
      <Form {...formProps} name="provider-test">
        <ProviderInputs fields={test.fields} />
      </Form>
      {failure}
      {run.data && (
        <Alert
          showIcon
          type={run.data.isWorking ? 'success' : 'error'}
          title={run.data.isWorking ? '测试通过' : '测试未通过'}
          description={run.data.message}
        />
      )}
    </Modal>
  );
}
