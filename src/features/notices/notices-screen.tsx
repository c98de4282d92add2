import { type ReactElement, useEffect } from 'react';
import { SubscribeCard } from '@app/features/subscriptions/subscribe-card';
import { formatRelativeTime } from '@app/lib/format-time';
import { openPush, pushHasPage } from '@app/lib/links';
import { usePageTitle } from '@app/lib/page-context';
import { useApiMutation, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Text, View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { Icon } from '@app/ui/icon';
import { PagedList } from '@app/ui/paged-list';
import { Skeleton } from '@app/ui/skeleton';
import type { Notice } from '@contract/notices';
import type { NoticeGroup } from '@contract/pushes';
import { INBOX_CALLS, NOTICE_GROUPS, NOTICE_LIST, useUnreadCount } from './notice-queries';
import styles from './notices-screen.module.scss';

const GROUPS: NoticeGroup[] = ['school', 'study', 'social', 'careers', 'trade', 'offers'];

const READ = 'POST /api/consumer-uc/Notice/Read';

function NoticeCard({ notice }: { notice: Notice }): ReactElement {
  const { id, pushId, title, content, isRead, createdAt } = notice;
  const read = useApiMutation(READ, { invalidates: INBOX_CALLS, hint: false });
  const hasPage = pushHasPage(pushId);

  function open(): void {
    if (!isRead) read.mutate({ body: { id } });
    void openPush(notice);
  }

  return (
    <Card className={styles.card} onPress={hasPage || !isRead ? open : undefined}>
      <View className={styles.heading}>
        <View className={styles.title}>{title}</View>
        {!isRead && <View role="img" label="未读" className={styles.unread} />}
      </View>
      <View className={styles.content}>{content}</View>
      <View className={styles.footer}>
        <Text className={styles.time}>{formatRelativeTime(createdAt)}</Text>
        {hasPage && <Text>查看详情</Text>}
        {hasPage && <Icon name="chevron-right" size={14} />}
      </View>
    </Card>
  );
}

function UnreadSummary({ count, type }: { count: number; type?: NoticeGroup }): ReactElement {
  const refreshing = { invalidates: INBOX_CALLS };
  const readAll = useApiMutation('POST /api/consumer-uc/Notice/ReadAll', refreshing);
  const readGroup = useApiMutation('POST /api/consumer-uc/Notice/ReadByType', refreshing);
  return (
    <View className={styles.summary}>
      <Text>{count > 0 ? `${count} 条未读` : '没有未读消息'}</Text>
      {count > 0 && (
        <Button
          variant="text"
          size="small"
          loading={readAll.isPending || readGroup.isPending}
          onPress={() => (type ? readGroup.mutate({ body: { type } }) : readAll.mutate(undefined))}
        >
          全部已读
        </Button>
      )}
    </View>
  );
}

/** A subscribe message arrives with its notice's id, and leads on to that notice's page. */
function useArrivingNotice(noticeId: string | undefined): void {
  const { mutate } = useApiMutation(READ, { invalidates: INBOX_CALLS, onSuccess: openPush });
  useEffect(() => {
    if (noticeId) mutate({ body: { id: noticeId } });
  }, [noticeId, mutate]);
}

export function NoticesScreen({
  noticeId,
  type: givenType,
}: {
  noticeId?: string;
  type?: string;
}): ReactElement {
  const type = GROUPS.find((known) => known === givenType);
  const notices = usePagedQuery(NOTICE_LIST, { query: { type } });
  const groups = useApiQuery(NOTICE_GROUPS, {}, { enabled: type !== undefined }).data;
  const group = groups?.find((summary) => summary.type === type);
  const allUnread = useUnreadCount();
  const unreadCount = type ? (group?.unreadCount ?? 0) : allUnread;
  usePageTitle(group?.name);
  useArrivingNotice(noticeId);
  return (
    <View className={styles.screen}>
      <SubscribeCard className={styles.subscribe} />
      {notices.total > 0 && <UnreadSummary count={unreadCount} type={type} />}
      <PagedList
        query={notices}
        keyOf={({ id }) => id}
        renderItem={(notice) => <NoticeCard notice={notice} />}
        skeleton={<Skeleton rows={4} />}
        empty={<EmptyState icon="inbox" title="还没有消息" description="学校的通知会出现在这里" />}
      />
    </View>
  );
}
