import { Form } from 'antd';
import type { ReactElement } from 'react';
import { circleEditSchema, type Circle } from '@contract/circles';
import { ImageInput } from '../files/image-input';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { NEW_PLACE, PlaceFields, usePlaceColumns } from './place-parts';

function CircleDrawer({ circle, onClose }: { circle?: Circle; onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/circles', { done: '已新建', quiet: true });
  const save = useApiMutation('PUT /api/admin/circles/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title={circle ? '编辑圈子' : '新建圈子'}
      schema={circleEditSchema}
      values={circle ?? { ...NEW_PLACE, version: 1 }}
      onSave={(body): Promise<unknown> =>
        circle
          ? save.mutateAsync({ params: { id: circle.id }, body })
          : create.mutateAsync({ body })
      }
      onClose={onClose}
    >
      <PlaceFields code="CircleClass">
        <Form.Item name="iconId" label="图标">
          <ImageInput />
        </Form.Item>
      </PlaceFields>
    </EditDrawer>
  );
}

export function CirclesPage(): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/circles/{id}', { done: '已删除' });
  const columns = usePlaceColumns<Circle>('CircleClass', [
    { title: '成员', align: 'right', value: ({ memberCount }) => memberCount },
  ]);
  return (
    <PageFrame
      title="圈子"
      description="学员加入圈子后，可以在里面发动态，并进入它的聊天室。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <CircleDrawer onClose={onClose} />}>
          新建圈子
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/circles"
        name="圈子"
        columns={columns}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索圈子', kind: 'search' }]}
        rowActions={(circle) => (
          <>
            <DrawerButton
              {...IN_ROW}
              drawer={(onClose) => <CircleDrawer {...{ circle, onClose }} />}
            >
              编辑
            </DrawerButton>
            <DeleteButton
              name={circle.name}
              onConfirm={() => remove.mutateAsync({ params: { id: circle.id } })}
            />
          </>
        )}
      />
    </PageFrame>
  );
}
