import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { ChatMessage } from '@contract/chat';
import { api } from '../lib/api';
import { formatYuan } from '../lib/format';
import { PhotoRow } from '../ui/photo-row';
import { LoadFailure } from '../ui/query-view';
import { Bubble } from './bubble';
import styles from './desk.module.css';

const MESSAGES = 'GET /api/admin/support/threads/{id}/messages';

function Message({ message }: { message: ChatMessage }): ReactElement {
  const { sender, sentAt, isFromStaff, isRemoved, text, imageUrl, product } = message;
  return (
    <Bubble name={sender.name} time={sentAt} isFromStaff={isFromStaff}>
      {isRemoved ? '[消息已撤下]' : text}
      {imageUrl && <PhotoRow urls={[imageUrl]} size={140} />}
      {product && `[商品] ${product.title} ${formatYuan(product.priceFen)}`}
    </Bubble>
  );
}

export function ThreadMessages({ id }: { id: string }): ReactElement {
  const history = useInfiniteQuery({
    queryKey: [MESSAGES, id],
    queryFn: ({ pageParam: before }) => api(MESSAGES, { params: { id }, query: { before } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ items: [first] }) => (first?.sequence === 1 ? undefined : first?.sequence),
  });
  const newestFirst = history.data?.pages.flatMap(({ items }) => items.toReversed()) ?? [];
  return (
    <div role="log" aria-label="聊天记录" tabIndex={0} className={styles.messages}>
      {newestFirst.map((message) => (
        <Message key={message.id} message={message} />
      ))}
      {history.error && <LoadFailure error={history.error} onRetry={history.refetch} />}
      {history.hasNextPage && (
        <Button
          type="link"
          loading={history.isFetchingNextPage}
          onClick={() => void history.fetchNextPage()}
        >
          查看更早的消息
        </Button>
      )}
    </div>
  );
}
