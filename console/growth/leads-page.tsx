import { Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import { assignmentSchema, followUpSchema, LEAD_STATES, type Lead } from '@contract/leads';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { useCan } from '../lib/session';
import { StaffSelect } from '../staff/staff-select';
import { stateColumn } from '../ui/columns';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { SAVED } from './campaign-page';

const COLUMNS: Column<Lead>[] = [
  { title: '姓名', value: ({ name }) => name },
  { title: '手机号', value: ({ phone }) => phone },
  { title: '来源', value: ({ sourceTitle }) => sourceTitle },
  { title: '分享人', value: ({ sharerName }) => sharerName },
  { title: '销售', value: ({ salespersonName }) => salespersonName },
  stateColumn(LEAD_STATES, { new: 'warning', following: 'blue', won: 'success' }),
  { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
  { title: '备注', value: ({ note }) => note, exportOnly: true },
];

function FollowUpDrawer({ lead, onClose }: { lead: Lead; onClose(): void }): ReactElement {
  const save = useApiMutation('PUT /api/admin/leads/{id}', SAVED);
  return (
    <EditDrawer
      title={`跟进${lead.name}`}
      schema={followUpSchema}
      values={lead}
      onSave={(body) => save.mutateAsync({ params: { id: lead.id }, body })}
      onClose={onClose}
    >
      <Form.Item name="state" label="状态">
        <Radio.Group options={optionsOf(LEAD_STATES)} />
      </Form.Item>
      <Form.Item name="note" label="备注">
        <Input.TextArea autoSize={{ minRows: 5 }} />
      </Form.Item>
    </EditDrawer>
  );
}

function AssignButton({ leads, onDone }: { leads: Lead[]; onDone(): void }): ReactElement {
  const assign = useApiMutation('POST /api/admin/leads/assign', { done: '已分配', quiet: true });
  return (
    <DrawerButton
      drawer={(onClose) => (
        <EditDrawer
          title={`分配 ${leads.length} 条线索`}
          schema={assignmentSchema}
          values={{ ids: leads.map(({ id }) => id) }}
          onSave={(body) => assign.mutateAsync({ body })}
          onSaved={onDone}
          onClose={onClose}
        >
          <Form.Item name="salespersonId" label="销售" required>
            <StaffSelect />
          </Form.Item>
        </EditDrawer>
      )}
    >
      分配给销售
    </DrawerButton>
  );
}

export function LeadsPage(): ReactElement {
  const mayAssign = useCan('growth.manage');
  return (
    <PageFrame
      title="线索"
      description="来自表单、活动落地页、营销直播和推荐计划。访客自己填的手机号没有经过验证。"
    >
      <RecordList
        call="GET /api/admin/leads"
        name="线索"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '姓名、来源或完整手机号', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: optionsOf(LEAD_STATES) },
          {
            name: 'salespersonId',
            label: '销售',
            kind: 'custom',
            render: (input) => <StaffSelect {...input} />,
          },
        ]}
        bulkActions={
          mayAssign ? (leads, onDone) => <AssignButton {...{ leads, onDone }} /> : undefined
        }
        rowActions={(lead) => (
          <DrawerButton {...IN_ROW} drawer={(onClose) => <FollowUpDrawer {...{ lead, onClose }} />}>
            跟进
          </DrawerButton>
        )}
      />
    </PageFrame>
  );
}
