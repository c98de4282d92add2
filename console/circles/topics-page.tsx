import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { topicEditSchema, type Topic } from '@contract/circles';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { NEW_PLACE, PlaceFields, usePlaceColumns } from './place-parts';

function TopicDrawer({ topic, onClose }: { topic?: Topic; onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/topics', { done: '已新建', quiet: true });
  const save = useApiMutation('PUT /api/admin/topics/{id}', { done: '已保存', quiet: true });
  const circles = useApiQuery('GET /api/admin/circles', {
    query: { PageSize: MAX_PAGE_SIZE },
  }).data;
  return (
    <EditDrawer
      title={topic ? '编辑话题' : '新建话题'}
      schema={topicEditSchema}
      values={topic ?? { ...NEW_PLACE, version: 1 }}
      onSave={(body): Promise<unknown> =>
        topic ? save.mutateAsync({ params: { id: topic.id }, body }) : create.mutateAsync({ body })
      }
      onClose={onClose}
    >
      <PlaceFields code="TopicClass">
        <Form.Item name="circleId" label="所属圈子" extra="话题会显示在这个圈子的页面上。">
          <Select
            allowClear
            options={circles?.items.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </Form.Item>
      </PlaceFields>
    </EditDrawer>
  );
}

export function TopicsPage(): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/topics/{id}', { done: '已删除' });
  const columns = usePlaceColumns<Topic>('TopicClass', [
    { title: '所属圈子', value: ({ circleName }) => circleName },
    { title: '关注', align: 'right', value: ({ followerCount }) => followerCount },
  ]);
  return (
    <PageFrame
      title="话题"
      description="学员发动态时可以带上一个话题。最近七天动态最多的，排在校园页的最前面。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <TopicDrawer onClose={onClose} />}>
          新建话题
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/topics"
        name="话题"
        columns={columns}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索话题', kind: 'search' }]}
        rowActions={(topic) => (
          <>
            <DrawerButton {...IN_ROW} drawer={(onClose) => <TopicDrawer {...{ topic, onClose }} />}>
              编辑
            </DrawerButton>
            <DeleteButton
              name={topic.name}
              onConfirm={() => remove.mutateAsync({ params: { id: topic.id } })}
            />
          </>
        )}
      />
    </PageFrame>
  );
}
