import { Alert, Card, Empty, Flex, Table, Tag, Typography, type TableColumnsType } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { QUIET_DAYS, type DropOut, type LessonReach } from '@contract/dashboard';
import { useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';
import { CHART_COLOURS } from '../ui/theme';
import styles from './dashboard.module.css';

const [STARTED_COLOUR, FINISHED_COLOUR, STOPPED_COLOUR] = CHART_COLOURS;

/** Leaves room for the number after the longest bar. */
const LONGEST_BAR_PERCENT = 80;

function columnsOf({ lessons, biggestDropId }: DropOut): TableColumnsType<LessonReach> {
  const most = Math.max(1, ...lessons.map(({ startedCount }) => startedCount));
  const barColumn = (
    title: string,
    dataIndex: keyof LessonReach,
    background: string,
  ): TableColumnsType<LessonReach>[number] => ({
    title,
    dataIndex,
    width: '20%',
    render: (count: number) => (
      <Flex align="center" gap={8}>
        {count > 0 && (
          <div
            className={styles.bar}
            style={{ background, width: `${(LONGEST_BAR_PERCENT * count) / most}%` }}
          />
        )}
        {count}
      </Flex>
    ),
  });

  return [
    {
      title: '课时',
      render: (_: unknown, { id, title, chapterTitle }) => (
        <Flex gap={8} align="center" wrap>
          {title}
          <Typography.Text type="secondary" style={{ fontSize: 12 }}>
            {chapterTitle}
          </Typography.Text>
          {id === biggestDropId && <Tag color="error">流失最多</Tag>}
        </Flex>
      ),
    },
    barColumn('开始学（人）', 'startedCount', STARTED_COLOUR),
    barColumn('学完（人）', 'finishedCount', FINISHED_COLOUR),
    barColumn('停在这里（人）', 'stoppedCount', STOPPED_COLOUR),
  ];
}

function findingOf({ lessons, biggestDropId }: DropOut): string {
  const worst = lessons.find(({ id }) => id === biggestDropId);
  if (worst) {
    return `流失最多的是“${worst.title}”：${worst.startedCount} 人学到这里，${worst.stoppedCount} 人没有再继续。`;
  }
  const hasBegun = lessons.some(({ startedCount }) => startedCount > 0);
  return hasBegun ? '还没有学员中途停下。' : '还没有学员开始学这门课。';
}

function CourseDropOut({ id }: { id: string }): ReactElement {
  const dropOut = useApiQuery(
    'GET /api/admin/dashboard/courses/{id}/drop-out',
    { params: { id } },
    { keepsPrevious: true },
  );
  return (
    <Card title="学员在哪里流失" extra={dropOut.data?.title}>
      <QueryView query={dropOut}>
        {(course) => (
          <Flex vertical gap={16}>
            <Alert showIcon title={findingOf(course)} />
            <Table<LessonReach>
              size="small"
              rowKey="id"
              columns={columnsOf(course)}
              dataSource={course.lessons}
              pagination={false}
              locale={{
                emptyText: <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="还没有课时" />,
              }}
            />
            <Typography.Text type="secondary">
              “停在这里”指还没学完全部课时、已经 {QUIET_DAYS}{' '}
              天没来，并且最后学的是这个课时的学员。这门课共有 {course.learnerCount} 位学员。
            </Typography.Text>
          </Flex>
        )}
      </QueryView>
    </Card>
  );
}

/** The chosen course, else the one with the most learners. The list above shows why there is none. */
export function DropOutCard({ chosenId }: { chosenId?: string }): ReactNode {
  const largest = useApiQuery(
    'GET /api/admin/dashboard/courses',
    { query: { PageSize: 1 } },
    { enabled: !chosenId },
  );
  const id = chosenId ?? largest.data?.items[0]?.id;
  return id && <CourseDropOut id={id} />;
}
