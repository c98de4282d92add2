import { Form, Input, InputNumber } from 'antd';
import type { ReactElement } from 'react';
import { rejectionSchema } from '@contract/moderation';
import type { Person } from '@contract/relations';
import { MAX_MUTE_DAYS, newMuteSchema } from '@contract/reports';
import { useApiMutation } from '../lib/queries';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';

export function ReasonField(): ReactElement {
  return (
    <Form.Item name="reason" label="原因" required extra="会通知对方。">
      <Input autoFocus maxLength={100} />
    </Form.Item>
  );
}

export function MuteDaysField({ min }: { min: 0 | 1 }): ReactElement {
  const extra = `${min === 0 ? '填 0 则不禁言。' : ''}禁言期间不能发动态、评论和聊天，不影响学习。`;
  return (
    <Form.Item name="muteDays" label="禁言天数" required extra={extra}>
      <InputNumber min={min} max={MAX_MUTE_DAYS} precision={0} />
    </Form.Item>
  );
}

interface SanctionsProps {
  kind: 'posts' | 'post-comments';
  written: { id: string; author: Person };
}

/** A row's actions against something that a learner has written, and against its author. */
export function Sanctions({ kind, written: { id, author } }: SanctionsProps): ReactElement {
  const remove = useApiMutation(`POST /api/admin/${kind}/{id}/remove`, {
    done: '已撤下',
    quiet: true,
  });
  const mute = useApiMutation('PUT /api/admin/mutes/{id}', { done: '已禁言', quiet: true });
  const removal = (onClose: () => void): ReactElement => (
    <EditDrawer
      title={`撤下${author.name}的内容`}
      saveText="撤下"
      schema={rejectionSchema}
      values={{ reason: '' }}
      onSave={(body) => remove.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <ReasonField />
    </EditDrawer>
  );
  const muting = (onClose: () => void): ReactElement => (
    <EditDrawer
      title={`禁言${author.name}`}
      saveText="禁言"
      schema={newMuteSchema}
      values={{ reason: '', muteDays: 3 }}
      onSave={(body) => mute.mutateAsync({ params: { id: author.id }, body })}
      onClose={onClose}
    >
      <ReasonField />
      <MuteDaysField min={1} />
    </EditDrawer>
  );
  return (
    <>
      <DrawerButton {...IN_ROW} danger drawer={removal}>
        撤下
      </DrawerButton>
      <DrawerButton {...IN_ROW} danger drawer={muting}>
        禁言
      </DrawerButton>
    </>
  );
}
