import type { ReactElement } from 'react';
import { hasStatus } from '@app/lib/api-error';
import { formatDateTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { Text, View } from '@app/platform/elements';
import { RichText } from '@app/platform/elements/rich-text';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { useAnnouncement } from './announcement-queries';
import styles from './announcement-screen.module.scss';

export function AnnouncementScreen({ announcementId }: { announcementId: string }): ReactElement {
  const query = useAnnouncement(announcementId);
  useShareCard(query.data && { title: query.data.title });

  if (hasStatus(query.error, 400, 404)) {
    return (
      <EmptyState
        icon="notice"
        title="公告不存在或已撤下"
        action={{ text: '查看其他公告', onPress: () => void navigate('announcements') }}
      />
    );
  }
  return (
    <QueryView query={query}>
      {({ title, publishedAt, html }) => (
        <Card className={styles.article}>
          <Text heading={2} className={styles.title}>
            {title}
          </Text>
          <View className={styles.time}>{formatDateTime(publishedAt)}</View>
          <RichText html={html} />
        </Card>
      )}
    </QueryView>
  );
}
