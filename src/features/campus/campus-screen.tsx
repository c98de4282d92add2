import { type ReactElement, useState } from 'react';
import { useAnnouncements } from '@app/features/announcements/announcement-queries';
import { AnnouncementList } from '@app/features/announcements/announcement-list';
import { FeedList } from '@app/features/posts/feed-list';
import { PublishButton } from '@app/features/posts/publish-button';
import { useSchoolConfig } from '@app/features/schools/school-queries';
import { requireLogin, useSession } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { IconButton } from '@app/ui/icon-button';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import { SearchEntry } from '@app/ui/search-bar';
import { Tabs } from '@app/ui/tabs';
import styles from './campus.module.scss';
import { CircleStrip, HotTopics } from './shelves';

const FEED_TABS = [
  { value: 'recommended', label: '推荐' },
  { value: 'followed', label: '关注' },
] as const;

function LatestAnnouncement(): ReactElement | null {
  const [latest] = useAnnouncements().items;
  if (!latest) return null;
  return (
    <NoticeBar icon="notice" onPress={() => void navigate('announcements')}>
      {latest.title}
    </NoticeBar>
  );
}

function FollowedFeed(): ReactElement {
  if (!useSession().isLoggedIn) {
    const logIn = { text: '登录', onPress: () => void requireLogin() };
    return <EmptyState icon="users" title="登录后查看关注的人、圈子和话题" action={logIn} />;
  }
  const explore = { text: '去发现圈子', onPress: () => void navigate('circles') };
  const empty = <EmptyState icon="users" title="关注的人、圈子和话题还没有动态" action={explore} />;
  return <FeedList name="followed" empty={empty} />;
}

async function openMyPage(): Promise<void> {
  await requireLogin();
  const { userId: id } = useSession.getState();
  if (id) await navigate('person', { id });
}

function Community(): ReactElement {
  const [feed, setFeed] = useState<(typeof FEED_TABS)[number]['value']>('recommended');
  const empty = <EmptyState icon="message" title="还没有动态" description="来发第一条吧" />;
  return (
    <>
      <View className={styles.top}>
        <SearchEntry
          placeholder="搜索动态、圈子和话题"
          className={styles.search}
          onPress={() => void navigate('campusSearch')}
        />
        <IconButton icon="user" label="我的主页" onPress={() => void openMyPage()} />
      </View>
      <LatestAnnouncement />
      <View className={styles.shelf}>
        <CircleStrip />
        <HotTopics />
      </View>
      <Tabs sticky label="动态" options={FEED_TABS} value={feed} onChange={setFeed} />
      {feed === 'recommended' ? <FeedList name={feed} empty={empty} /> : <FollowedFeed />}
      <PublishButton />
    </>
  );
}

/** Where the school has switched the community off, the tab holds its announcements. */
export function CampusScreen(): ReactElement {
  return (
    <QueryView query={useSchoolConfig()}>
      {({ features }) => (features.includes('community') ? <Community /> : <AnnouncementList />)}
    </QueryView>
  );
}
