import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { PointRow } from '@contract/banks-staff';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { RecordList } from '../ui/record-list';
import { EditPointDrawer, NewPointDrawer } from './point-drawers';

const columnsFor = (bankId: string): Column<PointRow>[] => [
  { title: '知识点', value: ({ name }) => name },
  { title: '所属章节', value: ({ chapterName }) => chapterName },
  { title: '讲解', value: ({ hasLesson }) => (hasLesson ? '已填写' : null) },
  {
    title: '题目',
    align: 'right',
    value: ({ questionCount }) => questionCount,
    render: ({ id, questionCount }) => (
      <Link to={`/questions?bankId=${bankId}&pointId=${id}`}>{questionCount} 道题</Link>
    ),
  },
];

export function PointList({ bankId }: { bankId: string }): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/knowledge-points/{id}', { done: '已删除' });
  const [editedId, setEditedId] = useState<string>();

  return (
    <>
      <RecordList
        call="GET /api/admin/banks/{id}/points"
        params={{ id: bankId }}
        name="知识点"
        section={{
          title: '知识点',
          actions: (
            <DrawerButton
              drawer={(onClose) => <NewPointDrawer bankId={bankId} onClose={onClose} />}
            >
              新建知识点
            </DrawerButton>
          ),
        }}
        columns={columnsFor(bankId)}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索知识点', kind: 'search' }]}
        rowActions={({ id, name }) => (
          <>
            <Button type="link" size="small" onClick={() => setEditedId(id)}>
              编辑
            </Button>
            <DeleteButton
              noun="知识点"
              name={name}
              consequence="它的讲解会一起删除。题目都会保留，只是不再标有这个知识点。"
              onConfirm={() => remove.mutateAsync({ params: { id } })}
            />
          </>
        )}
      />
      {editedId && (
        <EditPointDrawer id={editedId} bankId={bankId} onClose={() => setEditedId(undefined)} />
      )}
    </>
  );
}
