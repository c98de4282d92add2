import type { ReactElement } from 'react';
import type { Campus } from '@contract/campuses';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { EditCampusDrawer, NewCampusDrawer } from './campus-drawers';

const COLUMNS: Column<Campus>[] = [
  { title: '名称', value: ({ name }) => name },
  { title: '城市', value: ({ city }) => city },
  { title: '地址', value: ({ address }) => address },
  { title: '电话', value: ({ phone }) => phone },
];

function RowActions({ campus }: { campus: Campus }): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/campuses/{id}', { done: '已删除' });
  return (
    <>
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <EditCampusDrawer campus={campus} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      <DeleteButton
        name={campus.name}

        onConfirm={() => remove.mutateAsync({ params: { id: campus.id } })}
      />
    </>
  );
}

export function CampusesPage(): ReactElement {
  return (
    <PageFrame
      title="校区"
      description="线下上课和咨询的地点。保存后学员立即能看到。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <NewCampusDrawer onClose={onClose} />}>
          新建校区
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/consumer-oc/CampusApp/GetCampusPageList"
        name="校区"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        rowActions={(campus) => <RowActions campus={campus} />}
      />
    </PageFrame>
  );
}
