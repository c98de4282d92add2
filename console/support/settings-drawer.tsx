import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { MAX_QUICK_REPLIES, supportSettingsSchema } from '@contract/support';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { LinesInput } from '../ui/lines-input';
import { RecordDrawer } from '../ui/record-drawer';

export function SettingsDrawer({ onClose }: { onClose(): void }): ReactElement {
  const settings = useApiQuery('GET /api/admin/support/settings');
  const save = useApiMutation('PUT /api/admin/support/settings', { done: '已保存', quiet: true });
  return (
    <RecordDrawer query={settings} onClose={onClose}>
      {(values) => (
        <EditDrawer
          title="客服设置"
          schema={supportSettingsSchema}
          values={values}
          onSave={(body) => save.mutateAsync({ body })}
          onClose={onClose}
        >
          <Form.Item name="name" label="名称" required>
            <Input />
          </Form.Item>
          <Form.Item name="greeting" label="欢迎语" extra="显示在每段会话的开头。">
            <Input.TextArea autoSize={{ minRows: 2 }} />
          </Form.Item>
          <Form.Item name="hours" label="服务时间">
            <Input placeholder="如每天 9:00–21:00" />
          </Form.Item>
          <Form.Item
            name="quickReplies"
            label="快捷回复"
            extra={`每行一条，最多 ${MAX_QUICK_REPLIES} 条，所有客服共用。`}
          >
            <LinesInput />
          </Form.Item>
        </EditDrawer>
      )}
    </RecordDrawer>
  );
}
