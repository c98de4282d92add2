import { Button, Card, Empty, Typography } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { newSubjectSchema, subjectEditSchema, type StaffSubject } from '@contract/subjects-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { NameDrawer } from '../ui/name-drawer';
import { QueryView } from '../ui/query-view';
import { SortableTree } from '../ui/sortable-tree';
import { withMove } from '../ui/tree-moves';

export function SubjectTree(): ReactElement {
  const tree = useApiQuery('GET /api/admin/subjects');
  const create = useApiMutation('POST /api/admin/subjects', { quiet: true, done: '已添加' });
  const rename = useApiMutation('PUT /api/admin/subjects/{id}', { quiet: true, done: '已保存' });
  const move = useApiMutation('POST /api/admin/subjects/{id}/move', { done: '顺序已保存' });
  const remove = useApiMutation('DELETE /api/admin/subjects/{id}', { done: '已删除' });
  const [adding, setAdding] = useState<{ parent?: StaffSubject }>();
  const [renamedId, setRenamedId] = useState<string>();
  const renamed = tree.data?.subjects.find(({ id }) => id === renamedId);

  const row = (subject: StaffSubject): ReactNode => (
    <>
      <Typography.Text ellipsis strong={!subject.parentId} style={{ flex: 1 }}>
        {subject.name}
      </Typography.Text>
      <Button type="link" size="small" onClick={() => setAdding({ parent: subject })}>
        添加下级
      </Button>
      <Button type="link" size="small" onClick={() => setRenamedId(subject.id)}>
        重命名
      </Button>
      <ConfirmButton
        type="link"
        size="small"
        danger
        question={`删除科目“${subject.name}”？`}
        consequence="只有没有下级科目、也没有课程的科目才能删除。把它选作兴趣的学员会少这一项。"
        onConfirm={() => remove.mutateAsync({ params: { id: subject.id } })}
      >
        删除
      </ConfirmButton>
    </>
  );

  return (
    <Card
      title="科目"
      extra={
        <Button type="primary" onClick={() => setAdding({})}>
          新建科目
        </Button>
      }
    >
      <QueryView query={tree}>
        {({ subjects, orderStamp }) =>
          subjects.length === 0 ? (
            <Empty
              image={Empty.PRESENTED_IMAGE_SIMPLE}
              description="还没有科目。先建一个大类（如“会计考试”），再给它添加下级"
            />
          ) : (
            <>
              <Typography.Paragraph type="secondary">
                拖到两行之间调整顺序，拖到某一行上成为它的下级。学员从第二级里选择兴趣。
              </Typography.Paragraph>
              <SortableTree
                items={
                  move.isPending
                    ? withMove(subjects, move.variables.params.id, move.variables.body)
                    : subjects
                }
                labelOf={({ name }) => name}
                disabled={move.isPending}
                onMove={({ id }, place) =>
                  move.mutate({ params: { id }, body: { ...place, orderStamp } })
                }
              >
                {row}
              </SortableTree>
            </>
          )
        }
      </QueryView>
      {adding && (
        <NameDrawer
          title={adding.parent ? `在“${adding.parent.name}”下添加科目` : '新建科目'}
          field="name"
          schema={newSubjectSchema}
          values={{ name: '', parentId: adding.parent?.id ?? null }}
          onSave={(body) => create.mutateAsync({ body })}
          onClose={() => setAdding(undefined)}
        />
      )}
      {renamed && (
        <NameDrawer
          title="重命名科目"
          field="name"
          schema={subjectEditSchema}
          values={renamed}
          onSave={(body) => rename.mutateAsync({ params: { id: renamed.id }, body })}
          onClose={() => setRenamedId(undefined)}
        />
      )}
    </Card>
  );
}
