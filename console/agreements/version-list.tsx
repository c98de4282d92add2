import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { AgreementType } from '@contract/agreements';
import type { PublishedVersion } from '@contract/agreements-staff';
import { formatTime } from '../lib/format';
import { useAppUrl } from '../lib/session';
import type { Column } from '../ui/list-types';
import { RecordList } from '../ui/record-list';

const COLUMNS: Column<PublishedVersion>[] = [
  { title: '版本', value: ({ number }) => `第 ${number} 版` },
  { title: '标题', value: ({ title }) => title },
  {
    title: '修改说明',
    width: 360,
    value: ({ isTemplate, changeNote }) => (isTemplate ? '建校时的通用模板' : changeNote),
  },
  { title: '发布时间', value: ({ publishedAt }) => formatTime(publishedAt) },
  { title: '已同意人数', align: 'right', value: ({ acceptedCount }) => acceptedCount },
];

export function VersionList({ type }: { type: AgreementType }): ReactElement {
  const appUrl = useAppUrl();
  return (
    <RecordList
      call="GET /api/admin/agreements/{type}/versions"
      params={{ type }}
      name="协议版本"
      section={{ title: '历史版本' }}
      columns={COLUMNS}
      keyOf={({ id }) => id}
      rowActions={({ id }) => (
        <Button type="link" size="small" href={appUrl('/argement', { id })} target="_blank">
          查看全文
        </Button>
      )}
    />
  );
}
