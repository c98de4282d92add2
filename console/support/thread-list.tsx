import { Badge, Empty, Flex, Pagination, Segmented, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { DESK_QUEUES, type DeskQueue, type SupportThread } from '@contract/support';
import { formatTime } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { optionsOf } from '../ui/options';
import { QueryView } from '../ui/query-view';
import styles from './desk.module.css';

const PAGE_SIZE = 20;

interface ThreadListProps {
  chosenId: string | null;
  onChoose(id: string): void;
}

export function ThreadList({ chosenId, onChoose }: ThreadListProps): ReactElement {
  const [query, setQuery] = useState({
    queue: 'open' as DeskQueue,
    PageIndex: 1,
    PageSize: PAGE_SIZE,
  });
  const threads = useApiQuery('GET /api/admin/support/threads', { query });

  const rowOf = ({
    id,
    name,
    assigneeName,
    isOpen,
    preview,
    lastMessageAt,
    unreadCount,
  }: SupportThread): ReactElement => (
    <button
      key={id}
      className={styles.thread}
      aria-current={id === chosenId}
      onClick={() => onChoose(id)}
    >
      <Flex justify="space-between" align="center" gap={8}>
        <Typography.Text strong ellipsis>
          {name}
        </Typography.Text>
        <Badge count={unreadCount} />
      </Flex>
      <Typography.Text ellipsis style={{ display: 'block' }}>
        {preview}
      </Typography.Text>
      <Typography.Text type="secondary">
        {formatTime(lastMessageAt)} {isOpen && (assigneeName ?? '待接待')}
      </Typography.Text>
    </button>
  );

  return (
    <section aria-label="会话" className={styles.column}>
      <div className={styles.padded}>
        <Segmented
          block
          size="small"
          options={optionsOf(DESK_QUEUES)}
          value={query.queue}
          onChange={(queue) => setQuery({ ...query, queue: queue as DeskQueue, PageIndex: 1 })}
        />
      </div>
      <div className={styles.scrolling}>
        <QueryView query={threads}>
          {({ items }) =>
            items.length > 0 ? (
              items.map(rowOf)
            ) : (
              <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="没有会话" />
            )
          }
        </QueryView>
      </div>
      <Pagination
        simple
        hideOnSinglePage
        align="center"
        pageSize={PAGE_SIZE}
        showSizeChanger={false}
        current={query.PageIndex}
        total={threads.data?.total}
        onChange={(PageIndex) => setQuery({ ...query, PageIndex })}
      />
    </section>
  );
}
