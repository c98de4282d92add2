import type { ReactElement } from 'react';
import { formatCount } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import type { PagedQuery } from '@app/lib/queries';
import { imageUrl } from '@app/lib/urls';
import { Image, View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import { StateButton } from '@app/ui/state-button';
import type { Circle, Topic } from '@contract/circles';
import { useMembership, useTopicFollowing } from './circle-queries';
import styles from './circles.module.scss';

const ICON_PX = 128;

/** A circle's picture, or else the first character of its name. */
export function PlaceIcon({
  name,
  iconId,
}: {
  name: string;
  iconId?: string | null;
}): ReactElement {
  return (
    <View decorative className={styles.icon}>
      {iconId ? (
        <Image src={imageUrl(iconId, ICON_PX)} alt="" fit="cover" className={styles.image} />
      ) : (
        Array.from(name)[0]
      )}
    </View>
  );
}

interface RowProps {
  /** At the top of its own page, where it leads nowhere and its introduction follows in full. */
  isHeader?: boolean;
}

export function CircleRow({ circle, isHeader }: RowProps & { circle: Circle }): ReactElement {
  const { id, name, iconId, intro, memberCount, postCount } = circle;
  const membership = useMembership(circle);
  const counts = `${formatCount(memberCount + membership.change)} 位成员 · ${formatCount(postCount)} 条动态`;
  return (
    <MediaRow
      leading={<PlaceIcon name={name} iconId={iconId} />}
      title={name}
      details={[counts, !isHeader && intro]}
      trailing={<StateButton toggle={membership} verb="加入" />}
      onPress={isHeader ? undefined : () => void navigate('circle', { id })}
    />
  );
}

export function TopicRow({ topic, isHeader }: RowProps & { topic: Topic }): ReactElement {
  const { id, name, intro, followerCount, postCount } = topic;
  const following = useTopicFollowing(topic);
  const counts = `${formatCount(followerCount + following.change)} 人关注 · ${formatCount(postCount)} 条动态`;
  return (
    <MediaRow
      leading={<PlaceIcon name="#" />}
      title={name}
      details={[counts, !isHeader && intro]}
      trailing={<StateButton toggle={following} verb="关注" />}
      onPress={isHeader ? undefined : () => void navigate('topic', { id })}
    />
  );
}

export function PlaceList({
  query,
  empty,
}: {
  query: PagedQuery<Circle | Topic>;
  empty: string;
}): ReactElement {
  return (
    <PagedList
      query={query}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(place) =>
        'isJoined' in place ? <CircleRow circle={place} /> : <TopicRow topic={place} />
      }
      empty={<EmptyState icon="users" title={empty} />}
    />
  );
}
