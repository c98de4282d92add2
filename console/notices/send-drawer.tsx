import { Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import { broadcastDraftSchema } from '@contract/notices';
import { TagSelect } from '../learners/tag-inputs';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';

const AUDIENCES = [
  { value: 'all', label: '全部学员' },
  { value: 'tag', label: '带某个标签的学员' },
];

function TagField(): ReactElement | null {
  if (Form.useWatch('audience') !== 'tag') return null;
  return (
    <Form.Item name="tagId" label="学员标签" required>
      <TagSelect />
    </Form.Item>
  );
}

export function SendDrawer({ onClose }: { onClose(): void }): ReactElement {
  const send = useApiMutation('POST /api/admin/notices', { done: '已开始发送', quiet: true });
  return (
    <EditDrawer
      title="发送通知"
      saveText="发送"
      schema={broadcastDraftSchema}
      values={{ audience: 'all', title: '', content: '' }}
      onSave={(body) => send.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item name="audience" label="发给谁" required>
        <Radio.Group options={AUDIENCES} />
      </Form.Item>
      <TagField />
      <Form.Item name="title" label="标题" required>
        <Input count={{ show: true, max: 40 }} />
      </Form.Item>
      <Form.Item name="content" label="内容" required extra="发出后不能修改或撤回。">
        <Input.TextArea rows={8} count={{ show: true, max: 500 }} />
      </Form.Item>
    </EditDrawer>
  );
}
