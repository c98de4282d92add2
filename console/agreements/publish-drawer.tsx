import { Alert, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { agreementReleaseSchema, type AgreementWorkingCopy } from '@contract/agreements-staff';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';

interface PublishDrawerProps {
  copy: AgreementWorkingCopy;
  onClose(): void;
}

export function PublishDrawer({ copy, onClose }: PublishDrawerProps): ReactElement {
  const { type, title, version, current, isAskedAtLogin } = copy;
  const publish = useApiMutation('POST /api/admin/agreements/{type}/versions', {
    done: '新版本已生效',
    quiet: true,
  });
  const effect = isAskedAtLogin ? '已登录的学员需要重新同意，才能继续使用。' : '';

  return (
    <EditDrawer
      title={`发布“${title}”第 ${current.number + 1} 版`}
      saveText="发布"
      schema={agreementReleaseSchema}
      values={{ version, changeNote: '' }}
      onSave={(body) => publish.mutateAsync({ params: { type }, body })}
      onClose={onClose}
    >
      <Form.Item name="changeNote" label="修改说明" required extra="用一两句话告诉学员改了什么">
        <Input.TextArea rows={4} placeholder="如：补充了个人信息的保存期限" />
      </Form.Item>
      <Alert showIcon type="warning" title={`发布后立即生效，这一版不能再修改或撤回。${effect}`} />
    </EditDrawer>
  );
}
