import { Button, Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { tagEditSchema } from '@contract/learners';
import { useApiMutation } from '../lib/queries';
import { useCan } from '../lib/session';
import { DeleteButton } from '../ui/delete-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { RowOf } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

function TagActions({ tag }: { tag: RowOf<'GET /api/admin/learner-tags'> }): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const rename = useApiMutation('PUT /api/admin/learner-tags/{id}', {
    done: '已保存',
    quiet: true,
  });
  const remove = useApiMutation('DELETE /api/admin/learner-tags/{id}', { done: '已删除' });
  const params = { id: tag.id };

  return (
    <>
      <Button type="link" size="small" onClick={() => setRenaming(true)}>
        改名
      </Button>
      <DeleteButton
        noun="标签"
        name={tag.name}
        consequence={`${tag.learnerCount} 名学员将不再带有这个标签，学员和他们的课程不受影响。`}
        onConfirm={() => remove.mutateAsync({ params })}
      />
      {isRenaming && (
        <EditDrawer
          title="标签改名"
          schema={tagEditSchema}
          values={{ name: tag.name, version: tag.version }}
          onSave={(body) => rename.mutateAsync({ params, body })}
          onClose={() => setRenaming(false)}
        >
          <Form.Item name="name" label="名称" required>
            <Input />
          </Form.Item>
        </EditDrawer>
      )}
    </>
  );
}

export function TagsPage(): ReactElement {
  const mayManage = useCan('learners.manage');
  return (
    <PageFrame
      title="学员标签"
      backTo="/learners"
      description="用标签给学员分班、分组。给学员加标签时输入一个新名称，就会建好这个标签。"
    >
      <RecordList
        call="GET /api/admin/learner-tags"
        name="学员标签"
        keyOf={(tag) => tag.id}
        filters={[{ kind: 'search', name: 'keyword', label: '标签名称' }]}
        columns={[
          {
            title: '标签',
            value: (tag) => tag.name,
            render: ({ id, name }) => <Link to={`/learners?tagId=${id}`}>{name}</Link>,
          },
          { title: '学员人数', value: (tag) => tag.learnerCount, align: 'right' },
        ]}
        rowActions={mayManage ? (tag) => <TagActions tag={tag} /> : undefined}
      />
    </PageFrame>
  );
}
