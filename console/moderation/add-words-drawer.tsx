import { App, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import { MAX_WORDS_AT_ONCE, newWordsSchema, WORD_ACTIONS } from '@contract/moderation';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';

const ACTION_CHOICES = [
  { value: 'review', label: `${WORD_ACTIONS.review}：进入“内容审核”，通过后才显示` },
  { value: 'reject', label: `${WORD_ACTIONS.reject}：当场告诉作者，请对方修改` },
];

export function AddWordsDrawer({ onClose }: { onClose(): void }): ReactElement {
  const { message } = App.useApp();
  const add = useApiMutation('POST /api/admin/moderation/words', { quiet: true });
  return (
    <EditDrawer
      title="添加敏感词"
      schema={newWordsSchema}
      values={{ action: 'review' }}
      onSave={(body) => add.mutateAsync({ body })}
      onSaved={({ addedCount, knownCount }) => {
        const known = knownCount > 0 ? `，另有 ${knownCount} 个已在词库中，改按这次的方式处理` : '';
        void message.success(`已添加 ${addedCount} 个词${known}`);
      }}
      onClose={onClose}
    >
      <Form.Item
        name="lines"
        label="词语"
        required
        extra={`每行一个，一次最多 ${MAX_WORDS_AT_ONCE} 个。可以从表格里复制一列粘贴过来。`}
      >
        <Input.TextArea rows={10} />
      </Form.Item>
      <Form.Item name="action" label="处理方式" required>
        <Radio.Group vertical options={ACTION_CHOICES} />
      </Form.Item>
    </EditDrawer>
  );
}
