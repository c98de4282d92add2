import { Button, Flex, Progress } from 'antd';
import type { ReactElement } from 'react';
import type { Completion } from '@contract/dashboard';
import { ProductStateTag, STATE_LABELS } from '../products/product-state';
import type { Column } from '../ui/list-types';
import { RecordList } from '../ui/record-list';
import { CHART_COLOURS } from '../ui/theme';

const COLUMNS: Column<Completion>[] = [
  {
    title: '课程',
    value: ({ title }) => title,
    render: ({ title, state }) => (
      <Flex gap={8} align="center">
        {title}
        {state !== 'published' && <ProductStateTag state={state} />}
      </Flex>
    ),
  },
  { title: '状态', value: ({ state }) => STATE_LABELS[state], exportOnly: true },
  { title: '课时', value: ({ lessonCount }) => lessonCount, align: 'right' },
  { title: '学员', value: ({ learnerCount }) => learnerCount, align: 'right' },
  { title: '已开始', value: ({ startedCount }) => startedCount, align: 'right' },
  { title: '已学完', value: ({ finishedCount }) => finishedCount, align: 'right' },
  { title: '平均进度（%）', value: ({ progressPercent }) => progressPercent, align: 'right' },
  {
    title: '完课率（%）',
    width: 200,
    value: ({ finishedPercent }) => finishedPercent,
    render: ({ finishedPercent }) => (
      <Progress
        aria-label="完课率"
        status="normal"
        percent={finishedPercent}
        strokeColor={CHART_COLOURS[0]}
      />
    ),
  },
];

export function CompletionList({ onChoose }: { onChoose(courseId: string): void }): ReactElement {
  return (
    <RecordList
      call="GET /api/admin/dashboard/courses"
      name="课程完成情况"
      section={{ title: '课程完成情况（开课至今）' }}
      columns={COLUMNS}
      keyOf={({ id }) => id}
      filters={[{ kind: 'search', name: 'keyword', label: '课程名称' }]}
      rowActions={({ id }) => (
        <Button type="link" size="small" onClick={() => onChoose(id)}>
          看流失
        </Button>
      )}
    />
  );
}
