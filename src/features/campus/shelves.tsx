import type { ReactElement } from 'react';
import { MY_CIRCLES, OTHER_CIRCLES } from '@app/features/circles/circle-queries';
import { PlaceIcon } from '@app/features/circles/place-rows';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Pressable, ScrollView, View } from '@app/platform/elements';
import { Chip } from '@app/ui/chips';
import type { Topic } from '@contract/circles';
import styles from './campus.module.scss';

const FEW = { query: { PageSize: 8 } };

/** Mine, and then those that I might join. */
export function CircleStrip(): ReactElement | null {
  const mine = useApiQuery(MY_CIRCLES, FEW).data?.items ?? [];
  const others = useApiQuery(OTHER_CIRCLES, FEW).data?.items ?? [];
  const circles = [...mine, ...others.filter(({ id }) => !mine.some((own) => own.id === id))];
  if (circles.length === 0) return null;

  const tile = (name: string, icon: ReactElement, open: () => Promise<void>): ReactElement => (
    <Pressable key={name} className={styles.circle} onPress={() => void open()}>
      {icon}
      <View className={styles.circleName}>{name}</View>
    </Pressable>
  );
  return (
    <ScrollView direction="horizontal">
      <View role="group" label="圈子" className={styles.strip}>
        {tile('发现圈子', <PlaceIcon name="+" />, () => navigate('circles'))}
        {circles.map(({ id, name, iconId }) =>
          tile(name, <PlaceIcon name={name} iconId={iconId} />, () => navigate('circle', { id })),
        )}
      </View>
    </ScrollView>
  );
}

export function TopicStrip({ topics = [] }: { topics: Topic[] | undefined }): ReactElement | null {
  if (topics.length === 0) return null;
  return (
    <ScrollView direction="horizontal">
      <View role="group" label="话题" className={styles.strip}>
        {topics.map(({ id, name }) => (
          <Chip key={id} className={styles.topic} onPress={() => void navigate('topic', { id })}>
            {`# ${name}`}
          </Chip>
        ))}
        <Chip className={styles.topic} onPress={() => void navigate('topics')}>
          全部话题
        </Chip>
      </View>
    </ScrollView>
  );
}

export function HotTopics(): ReactElement {
  return (
    <TopicStrip
      topics={useApiQuery('GET /api/consumer-uc/PcCampusApp/TopicHotPageList', FEW).data?.items}
    />
  );
}
