import { Button, Drawer, Empty, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { Outline } from '@contract/courses-outline';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';

interface RemovedLessonsDrawerProps {
  courseId: string;
  lessons: Outline['removedLessons'];
  onClose(): void;
}

export function RemovedLessonsDrawer({
  courseId,
  lessons,
  onClose,
}: RemovedLessonsDrawerProps): ReactElement {
  const restore = useApiMutation('POST /api/admin/courses/{id}/lessons/{entryId}/restore', {
    done: '已恢复',
  });

  return (
    <Drawer open title="已移除的课时" size={480} onClose={onClose}>
      <Flex vertical gap={16}>
        <Typography.Text type="secondary">
          恢复后，课时回到原来的章节，学员的进度也还在。
        </Typography.Text>
        {lessons.length === 0 && (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="都已恢复" />
        )}
        {lessons.map(({ id, title, chapterTitle, removedAt }) => (
          <Flex key={id} justify="space-between" align="center" gap={16}>
            <Flex vertical>
              {title}
              <Typography.Text type="secondary">
                {chapterTitle} · {formatTime(removedAt)} 移除
              </Typography.Text>
            </Flex>
            <Button
              disabled={restore.isPending}
              onClick={() => restore.mutate({ params: { id: courseId, entryId: id } })}
            >
              恢复
            </Button>
          </Flex>
        ))}
      </Flex>
    </Drawer>
  );
}
