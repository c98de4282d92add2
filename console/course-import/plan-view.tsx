import { Button, Flex, Tag, Typography } from 'antd';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { UploadMeter } from '../files/upload-meter';
import { formatBytes } from '../lib/format';
import styles from './folder-import.module.css';
import { fileIn } from './import-file';
import type { FileState, FolderImport, PlannedFolder } from './use-folder-import';

const EARLIER_STATES = { new: undefined, imported: '以前已导入', changed: '已导入，改动不会同步' };

interface FileRowProps {
  title: string;
  sizeBytes: number;
  state?: FileState;
  /** Why it is not uploaded this time. */
  remark?: string;
  onRetry?(): void;
}

function FileRow({ title, sizeBytes, state, remark, onRetry }: FileRowProps): ReactElement {
  const row = useRef<HTMLLIElement>(null);
  const isRunning = state?.status === 'running';
  useEffect(() => {
    if (isRunning) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isRunning]);

  return (
    <li ref={row} className={styles.row}>
      <Flex align="center" gap={8}>
        <Typography.Text ellipsis type={remark ? 'secondary' : undefined} style={{ flex: 1 }}>
          {title}
        </Typography.Text>
        {remark && <Tag>{remark}</Tag>}
        {state?.status === 'done' && <Tag color="blue">已导入</Tag>}
        {state?.status === 'failed' && onRetry && (
          <Button size="small" aria-label={`重试“${title}”`} onClick={onRetry}>
            重试
          </Button>
        )}
        <Typography.Text type="secondary" className={styles.size}>
          {formatBytes(sizeBytes)}
        </Typography.Text>
      </Flex>
      {isRunning && <UploadMeter progress={state.progress} />}
      {state?.status === 'failed' && <div className={styles.failure}>{state.reason}</div>}
      {state?.status === 'done' &&
        state.notes.map((note) => (
          <div key={note} className={styles.note}>
            {note}
          </div>
        ))}
    </li>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title}>
      <div className={styles.heading}>{title}</div>
      <ul className={styles.rows}>{children}</ul>
    </section>
  );
}

interface PlanViewProps {
  planned: PlannedFolder;
  job: FolderImport;
}

/** The course that a folder makes, with how far each file has got. */
export function PlanView({ planned: { folder, plan }, job }: PlanViewProps): ReactElement {
  const hasStages = new Set(plan.chapters.map(({ stage }) => stage)).size > 1;
  const skipped = [...folder.unreadable, ...plan.skipped];
  const rowFor = (path: string, title: string, remark?: string): ReactElement => (
    <FileRow
      key={path}
      title={title}
      remark={remark}
      sizeBytes={fileIn(folder, path).size}
      state={job.states.get(path)}
      onRetry={job.isRunning ? undefined : () => job.run([path])}
    />
  );

  return (
    <div className={styles.plan} role="group" aria-label="课程目录" tabIndex={0}>
      {(plan.cover ?? plan.intro) && (
        <Section title="课程信息">
          {plan.cover && rowFor(plan.cover, `封面：${plan.cover}`)}
          {plan.intro && rowFor(plan.intro, `简介：${plan.intro}`)}
        </Section>
      )}
      {plan.chapters.map(({ stage, title, lessons }) => (
        <Section key={lessons[0]?.path} title={hasStages ? `${stage} · ${title}` : title}>
          {lessons.map((lesson) => rowFor(lesson.path, lesson.title, EARLIER_STATES[lesson.state]))}
        </Section>
      ))}
      {skipped.length > 0 && (
        <Section title={`不会成为课时的文件（${skipped.length} 个）`}>
          {skipped.map(({ path, reason }) => (
            <li key={path} className={styles.row}>
              {path}
              <div className={styles.note}>{reason}</div>
            </li>
          ))}
        </Section>
      )}
    </div>
  );
}
