import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { tagEditSchema, tagFormSchema, type StaffTag } from '@contract/products-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { NameDrawer } from '../ui/name-drawer';
import { RecordList } from '../ui/record-list';

function RenameTagDrawer({ tag, onClose }: { tag: StaffTag; onClose(): void }): ReactElement {
  const latest = useApiQuery('GET /api/admin/product-tags', { query: { id: tag.id } });
  const rename = useApiMutation('PUT /api/admin/product-tags/{id}', {
    quiet: true,
    done: '已保存',
  });
  return (
    <NameDrawer
      title="重命名标签"
      field="name"
      schema={tagEditSchema}
      values={latest.data?.items[0] ?? tag}
      onSave={(body) => rename.mutateAsync({ params: { id: tag.id }, body })}
      onClose={onClose}
    />
  );
}

export function TagList(): ReactElement {
  const create = useApiMutation('POST /api/admin/product-tags', { quiet: true, done: '已添加' });
  const remove = useApiMutation('DELETE /api/admin/product-tags/{id}', { done: '已删除' });
  const [isAdding, setAdding] = useState(false);
  const [renamed, setRenamed] = useState<StaffTag>();

  return (
    <>
      <RecordList
        call="GET /api/admin/product-tags"
        name="课程标签"
        section={{
          title: '课程标签',
          actions: <Button onClick={() => setAdding(true)}>新建标签</Button>,
        }}
        keyOf={({ id }) => id}
        columns={[
          { title: '名称', value: ({ name }) => name },
          { title: '课程数', value: ({ productCount }) => productCount, align: 'right' },
        ]}
        rowActions={(tag) => (
          <>
            <Button type="link" size="small" onClick={() => setRenamed(tag)}>
              重命名
            </Button>
            <DeleteButton
              noun="标签"
              name={tag.name}
              consequence={
                tag.productCount > 0 &&
                `${tag.productCount} 门课程会去掉这个标签，课程本身不受影响。`
              }
              onConfirm={() => remove.mutateAsync({ params: { id: tag.id } })}
            />
          </>
        )}
      />
      {isAdding && (
        <NameDrawer
          title="新建标签"
          field="name"
          schema={tagFormSchema}
          values={{ name: '' }}
          onSave={(body) => create.mutateAsync({ body })}
          onClose={() => setAdding(false)}
        />
      )}
      {renamed && <RenameTagDrawer tag={renamed} onClose={() => setRenamed(undefined)} />}
    </>
  );
}
