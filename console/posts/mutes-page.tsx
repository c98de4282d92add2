import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { Mute } from '@contract/reports';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const COLUMNS: Column<Mute>[] = [
  { title: '学员', value: ({ name }) => name },
  { title: '原因', value: ({ reason }) => reason },
  { title: '结束时间', value: ({ endsAt }) => formatTime(endsAt) },
];

export function MutesPage(): ReactElement {
  const lift = useApiMutation('DELETE /api/admin/mutes/{id}', { done: '已解除' });
  return (
    <PageFrame title="禁言" description="在动态、评论或举报里禁言。到期自动解除。">
      <RecordList
        call="GET /api/admin/mutes"
        name="被禁言的学员"
        columns={COLUMNS}
        keyOf={({ userId }) => userId}
        rowActions={({ userId: id }) => (
          <Button {...IN_ROW} onClick={() => lift.mutate({ params: { id } })}>
            解除
          </Button>
        )}
      />
    </PageFrame>
  );
}
