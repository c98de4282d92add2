import type { ReactElement } from 'react';
import { useUnreadChatCount } from '@app/features/chat/chat-queries';
import { useUnreadCount } from '@app/features/notices/notice-queries';
import { useSession } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { UnreadMark } from './unread-mark';

const markOf = (count: number): ReactElement | undefined =>
  count > 0 ? <UnreadMark count={count} /> : undefined;

export function MessagesEntry({ className }: { className?: string }): ReactElement {
  const unreadCount = useUnreadCount() + useUnreadChatCount();
  const { isLoggedIn: enabled } = useSession();
  const feedback = useApiQuery(
    'GET /api/consumer-uc/WorkOrderManage/GetReadFlag',
    {},
    { enabled },
  ).data;
  return (
    <CellGroup className={className}>
      <Cell
        title="消息"
        icon="inbox"
        trailing={markOf(unreadCount)}
        onPress={() => void navigate('messages')}
      />
      <Cell title="在线客服" icon="message" onPress={() => void navigate('chat')} />
      <Cell
        title="意见反馈"
        icon="note"
        trailing={markOf(feedback?.unreadCount ?? 0)}
        onPress={() => void navigate('workOrders')}
      />
    </CellGroup>
  );
}
