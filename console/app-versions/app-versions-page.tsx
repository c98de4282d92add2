import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import { entryPlatformSchema } from '@contract/app-versions';
import { SYSTEM_NAMES, type ReleaseRow } from '@contract/app-versions-staff';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { useAppUrl } from '../lib/session';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { RecordList } from '../ui/record-list';
import { EntryCard } from './entry-card';
import { ReleaseDrawer, SYSTEM_OPTIONS } from './release-drawer';

const stateOf = ({ isPublished }: ReleaseRow): string => (isPublished ? '已发布' : '未发布');

const COLUMNS: Column<ReleaseRow>[] = [
  { title: '系统', value: ({ system }) => SYSTEM_NAMES[system] },
  { title: '版本名称', value: ({ name }) => name },
  { title: '版本号', value: ({ code }) => code },
  {
    title: '状态',
    value: stateOf,
    render: (row) => <Tag color={row.isPublished ? 'success' : 'default'}>{stateOf(row)}</Tag>,
  },
  { title: '强制更新', value: ({ isForced }) => (isForced ? '是' : '否') },
  { title: '更新说明', value: ({ notes }) => notes, exportOnly: true },
  { title: '下载地址', value: ({ downloadUrl }) => downloadUrl, exportOnly: true },
  { title: '创建时间', value: ({ createdAt }) => formatTime(createdAt) },
];

function RowActions({ release }: { release: ReleaseRow }): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/app-versions/{id}', { done: '已删除' });
  return (
    <>
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <ReleaseDrawer release={release} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      {!release.isPublished && (
        <DeleteButton
          noun="版本"
          name={release.name}

          onConfirm={() => remove.mutateAsync({ params: { id: release.id } })}
        />
      )}
    </>
  );
}

export function AppVersionsPage(): ReactElement {
  const appUrl = useAppUrl();
  const entries = useApiQuery('GET /api/admin/mini-program-entries');
  const [isCreating, setCreating] = useState(false);

  const viewButton = (
    <Button href={appUrl('/pages-index/page-download/pc-index')} target="_blank">
      查看下载页
    </Button>
  );
  const createButton = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setCreating(true)}>
      新建版本
    </Button>
  );

  return (
    <PageFrame
      title="App 与下载页"
      description="下载页列出手机网页版、设置了入口的小程序和已发布的 App。"
      actions={viewButton}
    >
      <QueryView query={entries}>
        {(list) => (
          <Flex gap={16} wrap>
            {entryPlatformSchema.options.map((platform) => (
              <EntryCard
                key={platform}
                platform={platform}
                entry={list.find((entry) => entry.platform === platform)}
              />
            ))}
          </Flex>
        )}
      </QueryView>
      <RecordList
        call="GET /api/admin/app-versions"
        name="App 版本"
        section={{ title: 'App 版本', actions: createButton }}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[{ name: 'system', label: '系统', kind: 'select', options: SYSTEM_OPTIONS }]}
        rowActions={(release) => <RowActions release={release} />}
      />
      {isCreating && <ReleaseDrawer onClose={() => setCreating(false)} />}
    </PageFrame>
  );
}
