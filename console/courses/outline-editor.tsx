import { Button, Card, Empty, Flex, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { PARENT_LEVELS, type Outline, type OutlineEntry } from '@contract/courses-outline';
import { FolderImportButton } from '../course-import/folder-import-button';
import { formatSpan } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';
import { SortableTree } from '../ui/sortable-tree';
import { withMove } from '../ui/tree-moves';
import { OutlineDialog, type OutlineTask } from './outline-dialog';
import { OutlineRow } from './outline-row';

function describeSize(entries: OutlineEntry[]): string {
  const lessons = entries.flatMap(({ lesson }) => lesson ?? []);
  const durationMs = lessons.reduce((total, lesson) => total + (lesson.durationMs ?? 0), 0);
  return `共 ${lessons.length} 课时${durationMs > 0 ? `，${formatSpan(durationMs)}` : ''}`;
}

function LoadedOutline({
  courseId,
  outline,
}: {
  courseId: string;
  outline: Outline;
}): ReactElement {
  const { entries, orderStamp, removedLessons } = outline;
  const [task, setTask] = useState<OutlineTask>();
  const move = useApiMutation('POST /api/admin/courses/{id}/outline/{entryId}/move', {
    done: '顺序已保存',
  });
  const remove = useApiMutation('DELETE /api/admin/courses/{id}/outline/{entryId}', {
    done: '已移除',
  });
  const paramsOf = (entry: OutlineEntry): { id: string; entryId: string } => ({
    id: courseId,
    entryId: entry.id,
  });

  return (
    <Card>
      <Flex justify="space-between" align="center" gap={12} wrap style={{ marginBottom: 16 }}>
        <Flex vertical>
          <Typography.Text strong>{describeSize(entries)}</Typography.Text>
          <Typography.Text type="secondary">
            拖动左侧的手柄调整顺序，改动随即保存。只有一个阶段时，学员看不到阶段名。
          </Typography.Text>
        </Flex>
        <Flex gap={8} wrap>
          {removedLessons.length > 0 && (
            <Button type="link" onClick={() => setTask({ name: 'restore' })}>
              已移除的课时（{removedLessons.length}）
            </Button>
          )}
          <FolderImportButton courseId={courseId} />
          <Button onClick={() => setTask({ name: 'add-section', level: 'stage' })}>添加阶段</Button>
          <Button onClick={() => setTask({ name: 'add-section', level: 'chapter' })}>
            添加章节
          </Button>
        </Flex>
      </Flex>
      {entries.length === 0 && (
        <Empty
          image={Empty.PRESENTED_IMAGE_SIMPLE}
          description="目录还是空的。先添加一个章节，再往里添加课时"
        >
          <Button type="primary" onClick={() => setTask({ name: 'add-section', level: 'chapter' })}>
            添加第一个章节
          </Button>
        </Empty>
      )}
      <SortableTree
        items={
          move.isPending
            ? withMove(entries, move.variables.params.entryId, move.variables.body)
            : entries
        }
        labelOf={({ title }) => title}
        accepts={(parent, moved) => parent?.level === PARENT_LEVELS[moved.level]}
        disabled={move.isPending}
        onMove={(entry, place) =>
          move.mutate({ params: paramsOf(entry), body: { ...place, orderStamp } })
        }
      >
        {(entry) => (
          <OutlineRow
            entry={entry}
            onTask={setTask}
            onRemove={() => remove.mutateAsync({ params: paramsOf(entry) })}
          />
        )}
      </SortableTree>
      {task && (
        <OutlineDialog {...{ courseId, outline, task }} onClose={() => setTask(undefined)} />
      )}
    </Card>
  );
}

export function OutlineEditor({ courseId }: { courseId: string }): ReactElement {
  const outline = useApiQuery('GET /api/admin/courses/{id}/outline', { params: { id: courseId } });
  return (
    <QueryView query={outline}>
      {(data) => <LoadedOutline courseId={courseId} outline={data} />}
    </QueryView>
  );
}
