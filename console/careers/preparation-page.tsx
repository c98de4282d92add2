import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { preparationSchema, type Preparation } from '@contract/vacancies';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const COLUMNS: Column<Preparation>[] = [
  { title: '职位类别', value: ({ position }) => position },
  { title: '课程', value: ({ titles }) => titles.join('、') },
];

function PreparationDrawer({ row, onClose }: { row?: Preparation; onClose(): void }): ReactElement {
  const save = useApiMutation('PUT /api/admin/position-courses', { done: '已保存', quiet: true });
  const groups = useApiQuery('GET /api/admin/occupations/{tree}', { params: { tree: 'position' } })
    .data?.groups;
  const options = groups?.map(({ name, items }) => ({
    label: name,
    options: items.map((value) => ({ value })),
  }));
  return (
    <EditDrawer
      title="对口课程"
      schema={preparationSchema}
      values={row ?? { productIds: [] }}
      onSave={(body) => save.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item name="position" label="职位类别" required>
        <Select showSearch disabled={row !== undefined} options={options} />
      </Form.Item>
      <Form.Item
        name="productIds"
        label="课程"
        extra="最多 10 门，会替换这个类别原有的。清空后保存即删除。"
      >
        <ProductSelect multiple type={['course', 'series', 'camp']} />
      </Form.Item>
    </EditDrawer>
  );
}

export function PreparationPage(): ReactElement {
  return (
    <PageFrame
      title="对口课程"
      description="这一类的每个职位页都会列出这些课程；拿到课程证书的学员，会被推荐这类职位。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <PreparationDrawer onClose={onClose} />}>
          添加
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/position-courses"
        name="对口课程"
        columns={COLUMNS}
        keyOf={({ position }) => position}
        rowActions={(row) => (
          <DrawerButton
            {...IN_ROW}
            drawer={(onClose) => <PreparationDrawer {...{ row, onClose }} />}
          >
            编辑
          </DrawerButton>
        )}
      />
    </PageFrame>
  );
}
