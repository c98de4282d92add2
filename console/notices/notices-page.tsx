import { SendOutlined } from '@ant-design/icons';
import { Tag, Typography } from 'antd';
import { useEffect, type ReactElement } from 'react';
import type { BroadcastRow } from '@contract/notices';
import { formatTime } from '../lib/format';
import { queryClient } from '../lib/queries';
import { DrawerButton } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { SendDrawer } from './send-drawer';

const HISTORY = 'GET /api/admin/notices';
const PROGRESS_INTERVAL_MS = 2000;

/** Keeps the list up to date for as long as it shows. */
function SendingTag(): ReactElement {
  useEffect(() => {
    const refresh = (): void =>
      void queryClient.invalidateQueries({ queryKey: [HISTORY] }, { cancelRefetch: false });
    const timer = setInterval(refresh, PROGRESS_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
  return <Tag color="processing">发送中</Tag>;
}

const COLUMNS: Column<BroadcastRow>[] = [
  {
    title: '通知',
    value: ({ title }) => title,
    render: ({ title, content }) => (
      <div style={{ maxWidth: 400, whiteSpace: 'pre-line' }}>
        {title}
        <Typography.Paragraph
          type="secondary"
          ellipsis={{ rows: 2, expandable: true }}
          style={{ margin: 0 }}
        >
          {content}
        </Typography.Paragraph>
      </div>
    ),
  },
  { title: '内容', value: ({ content }) => content, exportOnly: true },
  { title: '发给', value: ({ tagName }) => tagName ?? '全部学员' },
  {
    title: '状态',
    value: ({ isFinished }) => (isFinished ? '已发送' : '发送中'),
    render: ({ isFinished }) => (isFinished ? <Tag color="success">已发送</Tag> : <SendingTag />),
  },
  { title: '送达人数', value: ({ recipientCount }) => recipientCount, align: 'right' },
  { title: '已读人数', value: ({ readCount }) => readCount, align: 'right' },
  { title: '发送人', value: ({ senderName }) => senderName ?? '系统' },
  { title: '发送时间', value: ({ createdAt }) => formatTime(createdAt) },
];

export function NoticesPage(): ReactElement {
  return (
    <PageFrame
      title="通知"
      description="通知会出现在学员的“系统消息”里。订阅过的学员还会在微信或抖音里收到提醒。"
      actions={
        <DrawerButton
          type="primary"
          icon={<SendOutlined aria-hidden />}
          drawer={(onClose) => <SendDrawer onClose={onClose} />}
        >
          发送通知
        </DrawerButton>
      }
    >
      <RecordList call={HISTORY} name="通知" columns={COLUMNS} keyOf={({ id }) => id} />
    </PageFrame>
  );
}
