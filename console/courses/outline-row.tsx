import {
  CustomerServiceOutlined,
  FilePdfOutlined,
  FileTextOutlined,
  PlayCircleOutlined,
  VideoCameraOutlined,
} from '@ant-design/icons';
import { Button, Flex, Tag, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { LESSON_KIND_NAMES, LEVEL_NAMES, type OutlineEntry } from '@contract/courses-outline';
import { formatSpan } from '../lib/format';
import { ConfirmButton } from '../ui/confirm-button';
import { ACTION_BLUE } from '../ui/theme';
import type { OutlineTask } from './outline-dialog';

const KIND_ICONS = {
  video: PlayCircleOutlined,
  audio: CustomerServiceOutlined,
  article: FileTextOutlined,
  pdf: FilePdfOutlined,
  live: VideoCameraOutlined,
};

function tasksOf(entry: OutlineEntry): Record<string, OutlineTask> {
  switch (entry.level) {
    case 'stage':
      return {
        添加章节: { name: 'add-section', level: 'chapter', stageId: entry.id },
        重命名: { name: 'rename', entry },
      };
    case 'chapter':
      return {
        添加课时: { name: 'add-lesson', entry },
        批量上传: { name: 'add-files', entry },
        重命名: { name: 'rename', entry },
      };
    case 'lesson':
      if (entry.lesson?.kind === 'live') return {};
      return { 预览: { name: 'preview', entry }, 编辑: { name: 'edit-lesson', entry } };
  }
}

function labelOf({ level, title, lesson }: OutlineEntry): ReactNode {
  if (!lesson) {
    return (
      <>
        {level === 'stage' && <Tag color="blue">阶段</Tag>}
        <Typography.Text ellipsis strong>
          {title}
        </Typography.Text>
      </>
    );
  }
  const Icon = KIND_ICONS[lesson.kind];
  return (
    <>
      <Icon aria-hidden style={{ color: ACTION_BLUE }} />
      <Typography.Text ellipsis>{title}</Typography.Text>
      {lesson.isTrial && <Tag color="success">试看</Tag>}
      <Typography.Text type="secondary" style={{ flex: 'none', fontSize: 12 }}>
        {LESSON_KIND_NAMES[lesson.kind]}
        {lesson.durationMs ? ` · ${formatSpan(lesson.durationMs)}` : ''}
      </Typography.Text>
    </>
  );
}

interface OutlineRowProps {
  entry: OutlineEntry;
  onTask(task: OutlineTask): void;
  onRemove(): Promise<unknown>;
}

export function OutlineRow({ entry, onTask, onRemove }: OutlineRowProps): ReactElement {
  const contents = entry.lesson ? '' : '其中的课时会一起移除。';
  return (
    <Flex align="center" wrap style={{ flex: 1, minWidth: 0 }}>
      <Flex align="center" gap={8} style={{ flex: '1 1 200px', minWidth: 0 }}>
        {labelOf(entry)}
      </Flex>
      {entry.lesson?.kind === 'live' && (
        <Link to={`/lives/${entry.id}`} style={{ paddingInline: 8 }}>
          直播台
        </Link>
      )}
      {Object.entries(tasksOf(entry)).map(([label, task]) => (
        <Button key={label} type="link" size="small" onClick={() => onTask(task)}>
          {label}
        </Button>
      ))}
      <ConfirmButton
        type="link"
        size="small"
        danger
        question={`移除${LEVEL_NAMES[entry.level]}“${entry.title}”？`}
        consequence={`${contents}学员的学习记录会保留，以后可以在“已移除的课时”里恢复。`}
        onConfirm={onRemove}
      >
        移除
      </ConfirmButton>
    </Flex>
  );
}
