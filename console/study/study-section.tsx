import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import type { CourseRecord } from '@contract/study-staff';
import { formatTime } from '../lib/format';
import type { LearnerSectionProps } from '../lib/learner-section';
import type { Column } from '../ui/list-types';
import { RecordList } from '../ui/record-list';
import { formatStudied, LessonsDrawer, StudyProgress } from './lessons-drawer';
import { RecentStudy } from './recent-study';

const COLUMNS: Column<CourseRecord>[] = [
  { title: '课程', value: (row) => row.title },
  {
    title: '进度',
    value: ({ progress }) => `${progress.percent}%`,
    render: ({ progress }) => <StudyProgress percent={progress.percent} />,
  },
  {
    title: '已学完课时',
    value: ({ progress }) => `${progress.finishedCount} / ${progress.lessonCount}`,
    align: 'right',
  },
  { title: '学习时长', value: (row) => formatStudied(row.studiedMs), align: 'right' },
  { title: '最近学习', value: (row) => formatTime(row.lastStudiedAt) },
];

export default function StudySection({ learner }: LearnerSectionProps): ReactElement {
  const [opened, setOpened] = useState<CourseRecord>();
  return (
    <Flex vertical gap={16}>
      <RecordList
        call="GET /api/admin/learners/{id}/courses"
        params={{ id: learner.id }}
        name="学习记录"
        section={{ title: '课程进度' }}
        keyOf={(row) => row.courseId}
        columns={COLUMNS}
        rowActions={(row) => (
          <Button type="link" size="small" onClick={() => setOpened(row)}>
            课时明细
          </Button>
        )}
      />
      <RecentStudy userId={learner.id} />
      {opened && (
        <LessonsDrawer userId={learner.id} course={opened} onClose={() => setOpened(undefined)} />
      )}
    </Flex>
  );
}
