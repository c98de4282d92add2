import { type ReactElement, useState } from 'react';
import { SubscribeCard } from '@app/features/subscriptions/subscribe-card';
import { navigate } from '@app/lib/navigation';
import { type PagedQuery, usePagedQuery } from '@app/lib/queries';
import { Pressable, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { NoticeBar } from '@app/ui/notice-bar';
import { PagedList } from '@app/ui/paged-list';
import { Picture } from '@app/ui/picture';
import { INSET_STACK } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import { Heading, Hint } from '@app/ui/words';
import type { Show, ShowState } from '@contract/marketing-lives';
import { MY_SHOWS, ReserveButton, SHOWS, startOf, StateTag } from './show-parts';
import styles from './shows.module.scss';

const TABS: { value: ShowState | undefined; label: string }[] = [
  { value: undefined, label: '全部' },
  { value: 'on-air', label: '直播中' },
  { value: 'upcoming', label: '预告' },
  { value: 'replay', label: '回放' },
];

function ShowCard({ show }: { show: Show }): ReactElement {
  const { id, title, coverId, state, reservedCount } = show;
  const open = (): void => void navigate('showDetails', { marketingId: id });
  return (
    <Card flush>
      <Pressable block role="link" onPress={open}>
        <Picture fileId={coverId} width={375} />
        <View className={styles.cardTitle}>
          <Heading>{title}</Heading>
        </View>
      </Pressable>
      <View className={styles.cardFoot}>
        <Spread>
          <Hint>{`${startOf(show)} · ${reservedCount} 人预约`}</Hint>
          {state === 'upcoming' ? (
            <ReserveButton show={show} size="small" />
          ) : (
            <StateTag state={state} />
          )}
        </Spread>
      </View>
    </Card>
  );
}

function ShowList({
  query,
  empty,
}: {
  query: PagedQuery<Show>;
  empty: ReactElement;
}): ReactElement {
  return (
    <PagedList
      {...{ query, empty }}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(show) => <ShowCard show={show} />}
    />
  );
}

export function ShowsScreen(): ReactElement {
  const [state, setState] = useState<ShowState>();
  return (
    <>
      <Tabs sticky label="直播状态" options={TABS} value={state} onChange={setState} />
      <NoticeBar tone="brand" icon="calendar" onPress={() => void navigate('myShows')}>
        我的预约
      </NoticeBar>
      <ShowList
        query={usePagedQuery(SHOWS, { query: { state } })}
        empty={<EmptyState icon="live" title="这里还没有直播" />}
      />
    </>
  );
}

export function ReservationsScreen(): ReactElement {
  const browse = { text: '看看直播', onPress: () => void navigate('shows') };
  return (
    <>
      <SubscribeCard />
      <ShowList
        query={usePagedQuery(MY_SHOWS)}
        empty={<EmptyState icon="calendar" title="还没有预约" action={browse} />}
      />
    </>
  );
}
