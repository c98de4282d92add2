import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Tag } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { AnnouncementRow } from '@contract/announcements-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { ReleaseButton } from './release-button';
import { STATES, StateTag } from './states';

const COLUMNS: Column<AnnouncementRow>[] = [
  {
    title: '标题',
    value: ({ title }) => title,
    render: ({ id, title, isPinned }) => (
      <Flex align="center" gap={8} style={{ maxWidth: 480 }}>
        <Link to={`/announcements/${id}`}>{title}</Link>
        {isPinned && <Tag color="blue">置顶</Tag>}
      </Flex>
    ),
  },
  { title: '置顶', value: ({ isPinned }) => (isPinned ? '是' : '否'), exportOnly: true },
  {
    title: '状态',
    value: ({ state }) => STATES[state].label,
    render: ({ state }) => <StateTag state={state} />,
  },
  { title: '发布时间', value: ({ publishedAt }) => formatTime(publishedAt) },
  { title: '创建时间', value: ({ createdAt }) => formatTime(createdAt), exportOnly: true },
];

const STATE_OPTIONS = Object.entries(STATES).map(([value, { label }]) => ({ value, label }));

function RowActions({ announcement }: { announcement: AnnouncementRow }): ReactElement {
  const { id, title, state, isPinned } = announcement;
  const params = { id };
  const pin = useApiMutation('PUT /api/admin/announcements/{id}/pin');
  const remove = useApiMutation('DELETE /api/admin/announcements/{id}', { done: '已删除' });
  return (
    <>
      <ReleaseButton {...IN_ROW} announcement={announcement} />
      <Button
        {...IN_ROW}
        disabled={pin.isPending}
        onClick={() => pin.mutate({ params, body: { isPinned: !isPinned } })}
      >
        {isPinned ? '取消置顶' : '置顶'}
      </Button>
      {state === 'draft' && (
        <DeleteButton
          noun="草稿"
          name={title}

          onConfirm={() => remove.mutateAsync({ params })}
        />
      )}
    </>
  );
}

export function AnnouncementsPage(): ReactElement {
  const navigate = useNavigate();
  const createButton = (
    <Button
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      onClick={() => void navigate('/announcements/new')}
    >
      新建公告
    </Button>
  );
  return (
    <PageFrame
      title="公告"
      description="发布后，学员可以在学员端看到和搜到。"
      actions={createButton}
    >
      <RecordList
        call="GET /api/admin/announcements"
        name="公告"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '搜索标题', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS },
        ]}
        rowActions={(announcement) => <RowActions announcement={announcement} />}
      />
    </PageFrame>
  );
}
