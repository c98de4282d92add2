import type { ReactElement } from 'react';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { IN_ROW } from '../ui/drawer-button';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

export function RemarksPage(): ReactElement {
  const takeDown = useApiMutation('POST /api/admin/remarks/{id}/take-down', { done: '已撤下' });
  return (
    <PageFrame
      title="考生评论"
      description="图文和考生服务下已公开的评论。等待审核的在“内容审核”里。"
    >
      <RecordList
        call="GET /api/admin/remarks"
        name="评论"
        columns={[
          { title: '内容', value: ({ text }) => text },
          { title: '作者', value: ({ author }) => author.name },
          { title: '评论的是', value: ({ objectTitle }) => objectTitle },
          { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
        ]}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索内容', kind: 'search' }]}
        rowActions={({ id }) => (
          <ConfirmButton
            {...IN_ROW}
            danger
            question="撤下这条评论？"
            consequence="它和它下面的回复都不再显示，作者会看到它已被撤下。"
            onConfirm={() => takeDown.mutateAsync({ params: { id } })}
          >
            撤下
          </ConfirmButton>
        )}
      />
    </PageFrame>
  );
}
