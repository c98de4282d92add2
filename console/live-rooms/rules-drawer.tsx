import { Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { MAX_SLOW_SECONDS, roomRulesSchema, type RoomRules } from '@contract/live-rooms';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';

export function RulesDrawer(props: {
  roomId: string;
  rules: RoomRules;
  onClose(): void;
}): ReactElement {
  const { roomId, rules, onClose } = props;
  const save = useApiMutation('PUT /api/admin/live-rooms/{id}', { done: '已生效', quiet: true });
  return (
    <EditDrawer
      title="公告与发言规则"
      schema={roomRulesSchema}
      values={rules}
      onSave={(body) => save.mutateAsync({ params: { id: roomId }, body })}
      onClose={onClose}
    >
      <Form.Item name="notice" label="公告" extra="固定在聊天区的上方。">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <Form.Item
        name="slowSeconds"
        label="发言间隔"
        extra="每人两次发言之间至少隔这么久。填 0 不限制。"
      >
        <WholeNumberInput min={0} max={MAX_SLOW_SECONDS} suffix="秒" />
      </Form.Item>
      <Form.Item name="isAllMuted" valuePropName="checked" extra="老师仍然可以发言。">
        <Checkbox>全员禁言</Checkbox>
      </Form.Item>
    </EditDrawer>
  );
}
