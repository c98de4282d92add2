import { Button, Flex, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import type { LoggedAction } from '@contract/audit';
import { formatTime } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const CHANGES_SHOWN_AT_FIRST = 3;

const orBlank = (value: string): string => value || '（空）';

function ChangeList({ changes }: Pick<LoggedAction, 'changes'>): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? changes : changes.slice(0, CHANGES_SHOWN_AT_FIRST);
  return (
    <Flex vertical align="flex-start" gap={2} style={{ maxWidth: 440, overflowWrap: 'anywhere' }}>
      {shown.map(({ field, before, after }, index) => (
        <div key={index}>
          {field}：<Typography.Text type="secondary">{orBlank(before)} → </Typography.Text>
          <Typography.Text strong>{orBlank(after)}</Typography.Text>
        </div>
      ))}
      {shown.length < changes.length && (
        <Button type="link" size="small" style={{ padding: 0 }} onClick={() => setExpanded(true)}>
          展开全部 {changes.length} 项
        </Button>
      )}
    </Flex>
  );
}

const COLUMNS: Column<LoggedAction>[] = [
  { title: '时间', value: ({ createdAt }) => formatTime(createdAt), width: 160 },
  { title: '操作人', value: ({ actorName }) => actorName },
  { title: '操作', value: ({ action }) => action },
  {
    title: '对象',
    value: ({ target }) => target,
    render: ({ target }) => target && <div style={{ maxWidth: 240 }}>{target}</div>,
  },
  {
    title: '改动',
    value: ({ changes }) =>
      changes
        .map(({ field, before, after }) => `${field}：${orBlank(before)} → ${orBlank(after)}`)
        .join('；'),
    render: ({ changes }) => (changes.length > 0 ? <ChangeList changes={changes} /> : null),
  },
];

export function AuditPage(): ReactElement {
  const choices = useApiQuery('GET /api/admin/audit/choices');
  const { actors = [], actions = [] } = choices.data ?? {};
  const actorOptions = actors.map(({ id, name }) => ({ value: id, label: name }));
  const actionOptions = actions.map((action) => ({ value: action, label: action }));

  return (
    <PageFrame title="操作日志" description="谁在什么时候改了什么。日志自动记录，不能修改或删除。">
      <RecordList
        call="GET /api/admin/audit"
        name="操作日志"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '对象或改动内容', kind: 'search' },
          { name: 'actorId', label: '操作人', kind: 'select', options: actorOptions },
          { name: 'action', label: '操作', kind: 'select', options: actionOptions },
          { name: 'from', label: '开始日期', kind: 'day' },
          { name: 'to', label: '结束日期', kind: 'day' },
        ]}
      />
    </PageFrame>
  );
}
