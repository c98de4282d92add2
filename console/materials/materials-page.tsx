import { PlusOutlined } from '@ant-design/icons';
import { Button, Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import type { MaterialRow } from '@contract/materials';
import { formatBytes, formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { SubjectSelect } from '../subjects/subject-select';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { MaterialDrawer } from './material-drawer';

const stateOf = ({ isPublished }: MaterialRow): string => (isPublished ? '学员可见' : '已隐藏');

const COLUMNS: Column<MaterialRow>[] = [
  { title: '名称', value: ({ title }) => title },
  { title: '科目', value: ({ subjectName }) => subjectName },
  {
    title: '文件',
    value: ({ format, sizeBytes }) => `${format.toUpperCase()} · ${formatBytes(sizeBytes)}`,
  },
  {
    title: '状态',
    value: stateOf,
    render: (row) => <Tag color={row.isPublished ? 'success' : 'default'}>{stateOf(row)}</Tag>,
  },
  { title: '添加人数', value: ({ keeperCount }) => keeperCount, align: 'right' },
  { title: '创建时间', value: ({ createdAt }) => formatTime(createdAt) },
];

function RowActions({ material }: { material: MaterialRow }): ReactElement {
  const { id, title, keeperCount } = material;
  const params = { id };
  const address = useApiMutation('GET /api/admin/materials/{id}/address');
  const remove = useApiMutation('DELETE /api/admin/materials/{id}', { done: '已删除' });
  const download = (): void =>
    address.mutate({ params }, { onSuccess: ({ url }) => location.assign(url) });
  return (
    <>
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <MaterialDrawer material={material} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      <Button {...IN_ROW} disabled={address.isPending} onClick={download}>
        下载
      </Button>
      <DeleteButton
        noun="资料"
        name={title}
        consequence={`${keeperCount > 0 ? `添加过它的 ${keeperCount} 名学员也将看不到它。` : ''}删除后无法恢复。`}
        onConfirm={() => remove.mutateAsync({ params })}
      />
    </>
  );
}

export function MaterialsPage(): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const createButton = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setCreating(true)}>
      新建资料
    </Button>
  );
  return (
    <PageFrame
      title="学习资料"
      description="讲义、大纲等文档。登录的学员都可以在题库里找到并打开。"
      actions={createButton}
    >
      <RecordList
        call="GET /api/admin/materials"
        name="学习资料"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '搜索名称', kind: 'search' },
          {
            name: 'subjectId',
            label: '科目',
            kind: 'custom',
            render: ({ onChange, ...input }) => (
              <SubjectSelect {...input} onChange={(id) => onChange?.(id ?? undefined)} />
            ),
          },
        ]}
        rowActions={(material) => <RowActions material={material} />}
      />
      {isCreating && <MaterialDrawer onClose={() => setCreating(false)} />}
    </PageFrame>
  );
}
