import { Button, Tabs } from 'antd';
import { useState, type ReactElement } from 'react';
import type { Review, ReviewState } from '@contract/moderation';
import { useApiMutation } from '../lib/queries';
import { useShowBulkResult } from '../ui/bulk-result';
import { IN_ROW } from '../ui/drawer-button';
import { useListState } from '../ui/list-state';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { RejectDrawer, type Selection } from './reject-drawer';
import { REVIEW_COLUMNS } from './review-columns';

const WAITING = { key: 'waiting', label: '待审核' } as const;
const TABS: { key: ReviewState; label: string }[] = [
  WAITING,
  { key: 'approved', label: '已通过' },
  { key: 'rejected', label: '已驳回' },
  { key: 'superseded', label: '已撤回' },
];

export function ReviewsPage(): ReactElement {
  const [listState, changeListState] = useListState(true);
  const [toReject, setToReject] = useState<Selection>();
  const approval = useApiMutation('POST /api/admin/moderation/reviews/approve');
  const showResult = useShowBulkResult('条');
  const tab = TABS.find(({ key }) => key === listState.state) ?? WAITING;

  function approve({ reviews, onDone }: Selection): void {
    approval.mutate(
      { body: { ids: reviews.map(({ id }) => id) } },
      {
        onSuccess(result) {
          showResult('通过', result);
          onDone?.();
        },
      },
    );
  }

  const buttonsFor = (selection: Selection, look?: typeof IN_ROW): ReactElement => (
    <>
      <Button {...look} disabled={approval.isPending} onClick={() => approve(selection)}>
        通过
      </Button>
      <Button {...look} danger onClick={() => setToReject(selection)}>
        驳回
      </Button>
    </>
  );
  const rowActions = (review: Review): ReactElement => buttonsFor({ reviews: [review] }, IN_ROW);
  const bulkActions = (reviews: Review[], onDone: () => void): ReactElement =>
    buttonsFor({ reviews, onDone });

  return (
    <PageFrame title="内容审核" description="自动检测拿不准的文字和图片，通过后别人才能看到。">
      <Tabs
        items={TABS}
        activeKey={tab.key}
        tabBarStyle={{ margin: 0 }}
        onChange={(state) => changeListState({ state, PageIndex: '' })}
      />
      <RecordList
        key={tab.key}
        call="GET /api/admin/moderation/reviews"
        name={`${tab.label}的内容`}
        query={{ state: tab.key }}
        columns={REVIEW_COLUMNS[tab.key]}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索内容或作者', kind: 'search' }]}
        rowActions={tab === WAITING ? rowActions : undefined}
        bulkActions={tab === WAITING ? bulkActions : undefined}
      />
      {toReject && <RejectDrawer {...toReject} onClose={() => setToReject(undefined)} />}
    </PageFrame>
  );
}
