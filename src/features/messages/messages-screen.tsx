import type { ReactElement } from 'react';
import { CONVERSATIONS, useUnreadChatCount } from '@app/features/chat/chat-queries';
import { INBOX_CALLS, NOTICE_GROUPS, useUnreadCount } from '@app/features/notices/notice-queries';
import { formatRecentTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { Cell, CellGroup } from '@app/ui/cell';
import { CountBadge } from '@app/ui/count-badge';
import { EmptyState } from '@app/ui/empty-state';
import type { IconName } from '@app/ui/icon';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { STACK, Stack } from '@app/ui/stack';
import type { ConversationRow } from '@contract/chat';
import type { NoticeGroup } from '@contract/pushes';
import { UnreadMark } from './unread-mark';

const GROUP_ICONS: Record<NoticeGroup, IconName> = {
  school: 'notice',
  study: 'book',
  social: 'heart',
  careers: 'jobs',
  trade: 'order',
  offers: 'gift',
};

function NoticeGroups(): ReactElement {
  const groups = useApiQuery(NOTICE_GROUPS);
  const readAll = useApiMutation('POST /api/consumer-uc/Notice/ReadAll', {
    invalidates: INBOX_CALLS,
  });
  const action = useUnreadCount() > 0 && (
    <Button
      variant="text"
      size="small"
      loading={readAll.isPending}
      onPress={() => readAll.mutate(undefined)}
    >
      全部已读
    </Button>
  );
  return (
    <Section title="通知" action={action}>
      <QueryView query={groups}>
        {(summaries) => (
          <CellGroup>
            {summaries.map(({ type, name, latestTitle, unreadCount }) => (
              <Cell
                key={type}
                icon={GROUP_ICONS[type]}
                title={name}
                description={latestTitle ?? undefined}
                trailing={<UnreadMark count={unreadCount} />}
                onPress={() => void navigate('systemMessages', { type })}
              />
            ))}
          </CellGroup>
        )}
      </QueryView>
    </Section>
  );
}

function ConversationLine({ row }: { row: ConversationRow }): ReactElement {
  const {
    address: { kind, id },
    title,
    avatarId,
    preview,
    lastMessageAt,
    unreadCount,
  } = row;
  return (
    <MediaRow
      leading={<Avatar name={title} fileId={avatarId} size={44} />}
      title={title}
      details={[preview, formatRecentTime(lastMessageAt)]}
      trailing={<CountBadge count={unreadCount} unit="条未读" />}
      onPress={() => void navigate(kind === 'circle' ? 'circleChat' : 'chat', { id })}
    />
  );
}

export function MessagesScreen(): ReactElement {
  const conversations = usePagedQuery(CONVERSATIONS);
  const unreadCount = useUnreadChatCount();
  const askSchool = { text: '联系客服', onPress: () => void navigate('chat') };
  return (
    <Stack inset>
      <NoticeGroups />
      <Section title="聊天" subtitle={unreadCount > 0 ? `${unreadCount} 条未读` : undefined}>
        <PagedList
          query={conversations}
          className={STACK}
          keyOf={({ id }) => id}
          renderItem={(row) => <ConversationLine row={row} />}
          empty={<EmptyState compact icon="message" title="还没有聊天" action={askSchool} />}
        />
      </Section>
    </Stack>
  );
}
