import { Button, Card, Empty, Flex, Input, Tag, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { COMMENT_LENGTH, type LiveComment } from '@contract/live-rooms';
import { schoolTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { QueryView } from '../ui/query-view';
import { RulesDrawer } from './rules-drawer';

const COMMENTS_REFRESH_MS = 2000;
const ROOM_REFRESH_MS = 10_000;
const SHOWN_COMMENTS = 100;

/** Reversed, so that it stays at the newest comment unless the teacher has scrolled up. */
const LOG = {
  display: 'flex',
  flexDirection: 'column-reverse',
  gap: 8,
  height: 420,
  overflowY: 'auto',
} as const;

function CommentRow({
  id,
  roomId,
  userId,
  name,
  isHost,
  text,
  shownAt,
}: LiveComment): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/live-rooms/{id}/comments/{commentId}');
  const restrain = useApiMutation('PUT /api/admin/live-rooms/{id}/viewers/{userId}', {
    done: `已禁言${name}`,
  });
  return (
    <div>
      <Flex align="center" gap={4}>
        {isHost && <Tag color="blue">老师</Tag>}
        <Typography.Text ellipsis type="secondary" style={{ flex: 1 }}>
          {name} {schoolTime(shownAt).format('HH:mm')}
        </Typography.Text>
        {!isHost && (
          <Button
            {...IN_ROW}
            aria-label={`禁言${name}`}
            onClick={() =>
              restrain.mutate({ params: { id: roomId, userId }, body: { isMuted: true } })
            }
          >
            禁言
          </Button>
        )}
        <Button
          {...IN_ROW}
          onClick={() => remove.mutate({ params: { id: roomId, commentId: id } })}
        >
          删除
        </Button>
      </Flex>
      <div style={{ overflowWrap: 'anywhere' }}>{text}</div>
    </div>
  );
}

function Composer({ roomId }: { roomId: string }): ReactElement {
  const [text, setText] = useState('');
  const send = useApiMutation('POST /api/admin/live-rooms/{id}/comments');

  function submit(): void {
    if (text.trim() === '' || send.isPending) return;
    send.mutate({ params: { id: roomId }, body: { text } }, { onSuccess: () => setText('') });
  }

  return (
    <Flex gap={8} style={{ marginTop: 12 }}>
      <Input
        aria-label="对学员说"
        placeholder="对学员说"
        maxLength={COMMENT_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onPressEnter={({ nativeEvent }) => nativeEvent.isComposing || submit()}
      />
      <Button type="primary" loading={send.isPending} onClick={submit}>
        发送
      </Button>
    </Flex>
  );
}

export function ChatCard({ roomId }: { roomId: string }): ReactElement {
  const params = { id: roomId };
  const room = useApiQuery(
    'GET /api/admin/live-rooms/{id}',
    { params },
    { refetchInterval: ROOM_REFRESH_MS },
  ).data;
  const comments = useApiQuery(
    'GET /api/admin/live-rooms/{id}/comments',
    { params, query: { PageSize: SHOWN_COMMENTS } },
    { refetchInterval: COMMENTS_REFRESH_MS },
  );

  const rules = room && (
    <Flex align="center" gap={8}>
      {room.isAllMuted && <Tag color="error">全员禁言中</Tag>}
      <DrawerButton
        drawer={(onClose) => <RulesDrawer roomId={roomId} rules={room} onClose={onClose} />}
      >
        公告与发言规则
      </DrawerButton>
    </Flex>
  );

  return (
    <Card title={room ? `${room.onlineCount} 人在线` : '聊天'} extra={rules}>
      <QueryView query={comments}>
        {({ items }) => (
          <div role="log" aria-label="聊天" tabIndex={0} style={LOG}>
            {items.map((comment) => (
              <CommentRow key={comment.id} {...comment} />
            ))}
            {items.length === 0 && (
              <Empty
                image={Empty.PRESENTED_IMAGE_SIMPLE}
                description="还没有人发言"
                style={{ margin: 'auto' }}
              />
            )}
          </div>
        )}
      </QueryView>
      <Composer roomId={roomId} />
    </Card>
  );
}
