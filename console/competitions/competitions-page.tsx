import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { competitionDraftSchema, type CompetitionRow } from '@contract/competitions-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { IntroFields } from './intro-fields';
import { ReleaseButton } from './release-button';
import { STATES, StateTag } from './states';

const COLUMNS: Column<CompetitionRow>[] = [
  {
    title: '名称',
    value: ({ title }) => title,
    render: ({ id, title }) => <Link to={`/competitions/${id}`}>{title}</Link>,
  },
  {
    title: '状态',
    value: ({ state }) => STATES[state].label,
    render: ({ state }) => <StateTag state={state} />,
  },
  { title: '首场开考', value: ({ startsAt }) => formatTime(startsAt) },
  { title: '末场结束', value: ({ endsAt }) => formatTime(endsAt) },
  { title: '场次', value: ({ roundCount }) => roundCount, align: 'right' },
  { title: '报名人数', value: ({ entrantCount }) => entrantCount, align: 'right' },
];

const STATE_OPTIONS = Object.entries(STATES).map(([value, { label }]) => ({ value, label }));

function RowActions({ competition }: { competition: CompetitionRow }): ReactElement {
  const { id, title, state } = competition;
  const remove = useApiMutation('DELETE /api/admin/competitions/{id}', { done: '已删除' });
  return (
    <>
      <ReleaseButton {...IN_ROW} competition={competition} />
      {state !== 'published' && (
        <DeleteButton
          name={title}
          consequence="它的场次和报名记录会一起删除，无法恢复。试卷会保留。"
          onConfirm={() => remove.mutateAsync({ params: { id } })}
        />
      )}
    </>
  );
}

export function CompetitionsPage(): ReactElement {
  const navigate = useNavigate();
  const [isCreating, setCreating] = useState(false);
  const create = useApiMutation('POST /api/admin/competitions', { quiet: true });

  return (
    <PageFrame
      title="模考大赛"
      description="学员在规定时间内考同一张试卷，结束后公布排名。"
      actions={
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setCreating(true)}
        >
          新建大赛
        </Button>
      }
    >
      <RecordList
        call="GET /api/admin/competitions"
        name="大赛"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '搜索名称', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS },
        ]}
        rowActions={(competition) => <RowActions competition={competition} />}
      />
      {isCreating && (
        <EditDrawer
          title="新建大赛"
          saveText="保存草稿"
          schema={competitionDraftSchema}
          values={{ title: '', summary: '', html: '' }}
          onSave={(body) => create.mutateAsync({ body })}
          onSaved={({ id }) => void navigate(`/competitions/${id}`)}
          onClose={() => setCreating(false)}
        >
          <IntroFields />
        </EditDrawer>
      )}
    </PageFrame>
  );
}
