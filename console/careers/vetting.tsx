import { Button, Descriptions, Form, Input } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { refusalSchema, VETTING_STATES, type VettingState } from '@contract/career-terms';
import { useApiMutation } from '../lib/queries';
import { stateColumn } from '../ui/columns';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Filter } from '../ui/filter-row';
import { optionsOf } from '../ui/options';

export const VETTING_COLUMN = stateColumn(VETTING_STATES, {
  waiting: 'warning',
  approved: 'success',
  rejected: 'red',
});

export const VETTING_FILTERS: Filter<'keyword' | 'state'>[] = [
  { name: 'keyword', label: '搜索名称', kind: 'search' },
  { name: 'state', label: '状态', kind: 'select', options: optionsOf(VETTING_STATES) },
];

interface VettingProps {
  kind: 'companies' | 'vacancies';
  title: string;
  record: { id: string; version: number; state: VettingState; rejection: string };
  facts: Record<string, ReactNode>;
}

function VettingDrawer({ onClose, ...props }: VettingProps & { onClose(): void }): ReactElement {
  // What was opened, so that a decision cannot land on a version that arrived behind the drawer.
  const [{ kind, title, facts, record }] = useState(props);
  const { id, version, state, rejection } = record;
  const approve = useApiMutation(`POST /api/admin/${kind}/{id}/approve`, { done: '已通过' });
  const reject = useApiMutation(`POST /api/admin/${kind}/{id}/reject`, {
    done: '已驳回',
    quiet: true,
  });
  const items = Object.entries(facts).map(([label, children]) => ({
    label,
    children: children || '—',
  }));
  return (
    <EditDrawer
      title={title}
      width={600}
      saveText={state === 'approved' ? '撤销通过' : '驳回'}
      schema={refusalSchema}
      values={{ version, reason: rejection }}
      onSave={(body) => reject.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <Descriptions
        bordered
        size="small"
        column={1}
        items={items}
        styles={{ label: { width: 110 }, content: { whiteSpace: 'pre-wrap' } }}
      />
      {state !== 'approved' && (
        <Button
          block
          type="primary"
          style={{ marginTop: 16 }}
          loading={approve.isPending}
          onClick={() =>
            approve.mutate({ params: { id }, body: { version } }, { onSuccess: onClose })
          }
        >
          通过审核
        </Button>
      )}
      <Form.Item name="reason" label="不通过的原因" extra="会通知企业。" style={{ marginTop: 16 }}>
        <Input maxLength={100} />
      </Form.Item>
    </EditDrawer>
  );
}

export function VettingButton(props: VettingProps): ReactElement {
  return (
    <DrawerButton {...IN_ROW} drawer={(onClose) => <VettingDrawer {...props} onClose={onClose} />}>
      {props.record.state === 'waiting' ? '审核' : '查看'}
    </DrawerButton>
  );
}
