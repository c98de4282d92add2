import { Button, Flex, Table, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { RoundRecord } from '@contract/competitions-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditRoundDrawer } from './round-drawers';
import { StatusTag } from './states';

const COLUMNS: TableColumnsType<RoundRecord> = [
  { title: '场次', dataIndex: 'name', width: 160 },
  { title: '状态', width: 88, render: (_, { status }) => <StatusTag status={status} /> },
  { title: '开考', dataIndex: 'startsAt', width: 144, render: formatTime },
  { title: '结束', dataIndex: 'endsAt', width: 144, render: formatTime },
  {
    title: '试卷',
    ellipsis: true,
    render: (_, { paperId, paperTitle }) => <Link to={`/papers/${paperId}`}>{paperTitle}</Link>,
  },
  {
    title: '分组',
    width: 72,
    render: (_, { groups }) => (groups.length > 0 ? `${groups.length} 组` : '不分组'),
  },
  { title: '参考人数', dataIndex: 'sitterCount', width: 80, align: 'right' },
];

function RoundActions(props: { competitionId: string; round: RoundRecord }): ReactElement {
  const { id, name, paperId, status, sitterCount } = props.round;
  const navigate = useNavigate();
  const remove = useApiMutation('DELETE /api/admin/competition-rounds/{id}', { done: '已删除' });
  const resultsPath = `/competitions/${props.competitionId}/rounds/${id}`;

  return (
    <Flex>
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <EditRoundDrawer round={props.round} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      {status === 'open' && (
        <Button {...IN_ROW} onClick={() => void navigate(`/papers/${paperId}/sitting`)}>
          监考
        </Button>
      )}
      {sitterCount > 0 ? (
        <Button {...IN_ROW} onClick={() => void navigate(resultsPath)}>
          成绩
        </Button>
      ) : (
        <DeleteButton
          name={name}
          consequence="学员不会再收到这一场的提醒。试卷会保留。"
          onConfirm={() => remove.mutateAsync({ params: { id } })}
        />
      )}
    </Flex>
  );
}

export function RoundTable(props: { competitionId: string; rounds: RoundRecord[] }): ReactElement {
  const actions: TableColumnsType<RoundRecord>[number] = {
    title: '操作',
    width: 152,
    fixed: 'end',
    render: (_, round) => <RoundActions competitionId={props.competitionId} round={round} />,
  };
  return (
    <Table<RoundRecord>
      size="middle"
      rowKey="id"
      pagination={false}
      scroll={{ x: 940 }}
      columns={[...COLUMNS, actions]}
      dataSource={props.rounds}
      locale={{ emptyText: '还没有场次。没有场次的阶段，学员看不到' }}
    />
  );
}
