import { Drawer, Progress, Table, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import type { CourseRecord, LessonStudy } from '@contract/study-staff';
import { formatSpan, formatTime } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';

export const formatStudied = (studiedMs: number): string =>
  studiedMs > 0 ? formatSpan(studiedMs) : '';

export function StudyProgress({ percent }: { percent: number }): ReactElement {
  return <Progress aria-label="学习进度" size="small" percent={percent} style={{ width: 140 }} />;
}

const COLUMNS: TableColumnsType<LessonStudy> = [
  {
    title: '课时',
    render: (_, lesson) => (
      <>
        <div>{lesson.title}</div>
        <Typography.Text type="secondary">{lesson.chapterTitle}</Typography.Text>
      </>
    ),
  },
  {
    title: '进度',
    render: (_, { lastStudiedAt, percent }) =>
      lastStudiedAt ? <StudyProgress percent={percent} /> : '未开始',
  },
  {
    title: '学习时长',
    align: 'right',
    render: (_, lesson) => formatStudied(lesson.studiedMs) || '—',
  },
  { title: '最近学习', render: (_, lesson) => formatTime(lesson.lastStudiedAt) || '—' },
];

interface LessonsDrawerProps {
  userId: string;
  course: CourseRecord;
  onClose(): void;
}

export function LessonsDrawer({ userId, course, onClose }: LessonsDrawerProps): ReactElement {
  const lessons = useApiQuery('GET /api/admin/learners/{id}/courses/{courseId}', {
    params: { id: userId, courseId: course.courseId },
  });
  return (
    <Drawer open title={course.title} size={760} onClose={onClose}>
      <QueryView query={lessons}>
        {(rows) => (
          <Table
            size="middle"
            rowKey="lessonId"
            columns={COLUMNS}
            dataSource={rows}
            pagination={false}
            locale={{ emptyText: '这门课程还没有课时' }}
          />
        )}
      </QueryView>
    </Drawer>
  );
}
