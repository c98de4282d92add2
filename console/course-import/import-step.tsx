import { Alert, Button, Flex, Progress, Typography } from 'antd';
import { useEffect, type ReactElement } from 'react';
import { formatBytes } from '../lib/format';
import { fileIn } from './import-file';
import { PlanView } from './plan-view';
import { useFolderImport, type FileState, type PlannedFolder } from './use-folder-import';

interface ImportStepProps {
  planned: PlannedFolder;
  onPickAnother(): void;
  onAddTo(courseId: string): void;
  onDone(courseId: string): void;
}

function settledShare(state: FileState | undefined): number {
  if (state?.status !== 'running') return state ? 1 : 0;
  return state.progress.sentBytes / Math.max(1, state.progress.totalBytes);
}

function describePlan({ plan, courseId }: PlannedFolder, totalBytes: number): string {
  const lessons = plan.chapters.flatMap((chapter) => chapter.lessons);
  const newCount = lessons.filter(({ state }) => state === 'new').length;
  const size = formatBytes(totalBytes);
  if (lessons.length === 0) return '这个文件夹里没有可以做成课时的文件。';
  if (!courseId) {
    return `将新建草稿课程《${plan.title}》：${plan.chapters.length} 章，${newCount} 个课时，共 ${size}。`;
  }
  if (newCount === 0) return `这个文件夹里的课时都已经导入过《${plan.title}》了。`;
  return `将向《${plan.title}》添加 ${newCount} 个课时，共 ${size}。已有的课时不会改动。`;
}

/** Previews a folder's course, then imports it. */
export function ImportStep(props: ImportStepProps): ReactElement {
  const { planned, onPickAnother, onAddTo, onDone } = props;
  const job = useFolderImport(planned);
  const { paths, states, isRunning, courseId, error } = job;
  const { earlierCourse } = planned.plan;

  const bytesOf = (shareOf: (path: string) => number): number =>
    paths.reduce((sum, path) => sum + fileIn(planned.folder, path).size * shareOf(path), 0);
  const totalBytes = bytesOf(() => 1);
  const settledBytes = bytesOf((path) => settledShare(states.get(path)));
  const failed = paths.filter((path) => states.get(path)?.status === 'failed');
  const done = [...states.values()].filter((state) => state.status === 'done');
  const isOver = courseId !== undefined && !isRunning;

  // With nothing to read, there is no reason to stay.
  const isFlawless = isOver && failed.length === 0 && done.every(({ notes }) => notes.length === 0);
  useEffect(() => {
    if (isFlawless) onDone(courseId);
  }, [isFlawless, courseId, onDone]);

  return (
    <Flex vertical gap={12}>
      <Typography.Text>{describePlan(planned, totalBytes)}</Typography.Text>
      {earlierCourse && !courseId && !isRunning && (
        <Alert
          showIcon
          title={`这个文件夹以前导入过，课程是《${earlierCourse.title}》。`}
          action={
            <Button size="small" onClick={() => onAddTo(earlierCourse.id)}>
              只补上新增的文件
            </Button>
          }
        />
      )}
      <PlanView planned={planned} job={job} />
      {error && <Alert showIcon type="error" title={error.message} />}
      {isOver && (
        <Alert
          showIcon
          type={failed.length > 0 ? 'warning' : 'success'}
          title={`已导入 ${done.length} 个文件${failed.length > 0 ? `，${failed.length} 个没有成功，原因见上方` : ''}。`}
        />
      )}
      {isRunning ? (
        <div>
          <Progress
            aria-label="总进度"
            status="active"
            percent={Math.floor((settledBytes / Math.max(1, totalBytes)) * 100)}
          />
          <Typography.Text type="secondary" role="status">
            已导入 {done.length} / {paths.length} 个文件，传完之前请不要关闭页面
          </Typography.Text>
        </div>
      ) : (
        <Flex justify="flex-end" gap={8}>
          {!isOver && <Button onClick={onPickAnother}>换一个文件夹</Button>}
          {failed.length > 1 && <Button onClick={() => job.run(failed)}>全部重试</Button>}
          {isOver ? (
            <Button type="primary" onClick={() => onDone(courseId)}>
              查看课程
            </Button>
          ) : (
            <Button type="primary" disabled={paths.length === 0} onClick={() => job.run(paths)}>
              开始导入
            </Button>
          )}
        </Flex>
      )}
    </Flex>
  );
}
