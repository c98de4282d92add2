import { Button, Card, Empty, Flex, Pagination, Result, Segmented } from 'antd';
import { useState, type ReactElement } from 'react';
import {
  PROBLEM_STATUSES,
  type Decision,
  type DraftFilter,
  type ImportDetail,
} from '@contract/question-import';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { QueryView } from '../ui/query-view';
import { DraftCard } from './draft-card';
import { NewDraft } from './draft-editor';
import { countDrafts } from './import-progress';

const PAGE_SIZE = 20;

export const countProblems = ({ counts }: ImportDetail): number =>
  PROBLEM_STATUSES.reduce((sum, status) => sum + counts[status], 0);

interface BulkAction {
  label: string;
  decision: Decision;
  filter: DraftFilter;
  consequence: string;
}

const BULK_ACTIONS: Partial<Record<DraftFilter, BulkAction[]>> = {
  problems: [
    {
      label: '疑问全部确认',
      decision: 'confirm',
      filter: 'doubt',
      consequence: '有疑问的题将按现在识别的样子导入。缺答案或答案冲突的题仍要逐题处理。',
    },
    {
      label: '全部不导入',
      decision: 'leaveOut',
      filter: 'problems',
      consequence: '这些题会移到“不导入”，保存前随时可以恢复。',
    },
  ],
  duplicate: [
    {
      label: '全部仍然导入',
      decision: 'keepDuplicate',
      filter: 'duplicate',
      consequence: '题库里会出现相同的题。',
    },
  ],
  leftOut: [
    {
      label: '全部恢复',
      decision: 'include',
      filter: 'leftOut',
      consequence: '其中有问题的题需要重新处理。',
    },
  ],
};

function countOf(detail: ImportDetail, filter: DraftFilter): number {
  if (filter === 'all') return countDrafts(detail);
  return filter === 'problems' ? countProblems(detail) : detail.counts[filter];
}

function BulkButton(props: { detail: ImportDetail; action: BulkAction }): ReactElement | null {
  const { detail, action } = props;
  const decide = useApiMutation('POST /api/admin/question-imports/{id}/decisions');
  const { label, decision, filter, consequence } = action;
  const count = countOf(detail, filter);
  if (count === 0) return null;
  const input = { params: { id: detail.id }, body: { decision, target: { filter } } };
  return (
    <ConfirmButton
      question={`${label}（${count} 道）？`}
      consequence={consequence}
      onConfirm={() => decide.mutateAsync(input)}
    >
      {label}
    </ConfirmButton>
  );
}

const TABS: [DraftFilter, string][] = [
  ['problems', '需要处理'],
  ['ready', '可以导入'],
  ['duplicate', '重复跳过'],
  ['leftOut', '不导入'],
  ['all', '全部'],
];

export function DraftList({ detail }: { detail: ImportDetail }): ReactElement {
  const [filter, setFilter] = useState<DraftFilter>(countProblems(detail) > 0 ? 'problems' : 'all');
  const [wantedPage, setPage] = useState(1);
  const total = countOf(detail, filter);
  // Fixing a page's last problem leaves that page empty.
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(total / PAGE_SIZE)));
  const drafts = useApiQuery('GET /api/admin/question-imports/{id}/drafts', {
    params: { id: detail.id },
    query: { filter, PageIndex: page, PageSize: PAGE_SIZE },
  });

  function show(next: DraftFilter): void {
    setFilter(next);
    setPage(1);
  }

  return (
    <>
      <Flex justify="space-between" gap={8} wrap>
        <Segmented
          value={filter}
          onChange={show}
          options={TABS.map(([value, name]) => ({
            value,
            label: `${name} ${countOf(detail, value)}`,
          }))}
        />
        <Flex gap={8} wrap>
          {BULK_ACTIONS[filter]?.map((action) => (
            <BulkButton key={action.label} detail={detail} action={action} />
          ))}
          <DrawerButton drawer={(onClose) => <NewDraft importId={detail.id} onClose={onClose} />}>
            补一道题
          </DrawerButton>
        </Flex>
      </Flex>
      {total === 0 && (
        <Card>
          {filter === 'problems' ? (
            <Result
              status="success"
              title="问题都处理完了"
              subTitle="建议抽查几道题的答案，再点右上角导入。"
              extra={<Button onClick={() => show('ready')}>查看可以导入的题</Button>}
            />
          ) : (
            <Empty description="这一类里没有题目" />
          )}
        </Card>
      )}
      <QueryView query={drafts}>
        {({ items }) =>
          items.map((draft) => <DraftCard key={draft.id} importId={detail.id} draft={draft} />)
        }
      </QueryView>
      <Pagination
        align="end"
        current={page}
        total={total}
        pageSize={PAGE_SIZE}
        onChange={setPage}
        showSizeChanger={false}
        showQuickJumper
        hideOnSinglePage
      />
    </>
  );
}
