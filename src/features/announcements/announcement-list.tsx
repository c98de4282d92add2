import type { ReactElement } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { Icon } from '@app/ui/icon';
import { PagedList } from '@app/ui/paged-list';
import { Section } from '@app/ui/section';
import { Skeleton } from '@app/ui/skeleton';
import { Tag } from '@app/ui/tag';
import type { AnnouncementCard } from '@contract/announcements';
import { useAnnouncements } from './announcement-queries';
import styles from './announcement-list.module.scss';

function AnnouncementRow({ announcement }: { announcement: AnnouncementCard }): ReactElement {
  const { id, title, summary, isPinned, publishedAt } = announcement;
  return (
    <Card className={styles.card} onPress={() => void navigate('announcement', { id })}>
      <View className={styles.title}>{title}</View>
      <View className={styles.summary}>{summary}</View>
      <View className={styles.footer}>
        {isPinned && (
          <Tag tone="warning" className={styles.pinned}>
            置顶
          </Tag>
        )}
        <Text className={styles.time}>{formatRelativeTime(publishedAt)}</Text>
        <Text>查看全文</Text>
        <Icon name="chevron-right" size={14} />
      </View>
    </Card>
  );
}

export function AnnouncementList(): ReactElement {
  return (
    <Section title="学校公告" className={styles.screen}>
      <PagedList
        query={useAnnouncements()}
        keyOf={({ id }) => id}
        renderItem={(announcement) => <AnnouncementRow announcement={announcement} />}
        skeleton={<Skeleton rows={4} />}
        empty={
          <EmptyState
            icon="notice"
            title="学校还没有发布公告"
            action={{ text: '去选课', onPress: () => void navigate('selectCourse') }}
          />
        }
      />
    </Section>
  );
}
