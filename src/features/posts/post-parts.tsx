import type { ReactElement } from 'react';
import { api } from '@app/lib/api';
import { formatCount } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { imageUrl } from '@app/lib/urls';
import { useToggle } from '@app/lib/use-toggle';
import { Image, Pressable, View } from '@app/platform/elements';
import { classNames } from '@app/ui/class-names';
import { SharingTag } from '@app/ui/sharing-tag';
import { Tag } from '@app/ui/tag';
import { ToggleButton } from '@app/ui/toggle-button';
import type { Post } from '@contract/posts';
import { updatePost } from './feed-queries';
import styles from './posts.module.scss';

const THUMBNAIL_PX = 320;

export const withCount = (word: string, count: number): string =>
  count > 0 ? `${word} ${formatCount(count)}` : word;

export function PostTag({
  post: { sharing, isPinned, isQuestion },
}: {
  post: Post;
}): ReactElement | null {
  if (sharing !== 'public') return <SharingTag sharing={sharing} />;
  if (isPinned) return <Tag tone="warning">置顶</Tag>;
  return isQuestion ? <Tag tone="brand">提问</Tag> : null;
}

export function PostPhotos(props: {
  ids: string[];
  onOpen: (id: string) => void;
}): ReactElement | null {
  const { ids, onOpen } = props;
  if (ids.length === 0) return null;
  const isFew = [1, 2, 4].includes(ids.length);
  return (
    <View className={classNames(styles.photos, isFew && styles.few)}>
      {ids.map((id, index) => (
        <Pressable
          key={id}
          block
          label={`第 ${index + 1} 张照片`}
          className={styles.photo}
          onPress={() => onOpen(id)}
        >
          <Image
            lazy
            src={imageUrl(id, THUMBNAIL_PX)}
            alt=""
            fit="cover"
            className={styles.image}
          />
        </Pressable>
      ))}
    </View>
  );
}

export function PostPlaces({ post: { circle, topic } }: { post: Post }): ReactElement | null {
  if (!circle && !topic) return null;
  return (
    <View className={styles.places}>
      {topic && (
        <Pressable
          className={styles.place}
          onPress={() => void navigate('topic', { id: topic.id })}
        >
          {`# ${topic.name}`}
        </Pressable>
      )}
      {circle && (
        <Pressable
          className={styles.place}
          onPress={() => void navigate('circle', { id: circle.id })}
        >
          {circle.name}
        </Pressable>
      )}
    </View>
  );
}

export function LikeButton({ post: { id, isLiked, likeCount } }: { post: Post }): ReactElement {
  const { isOn, change, flip } = useToggle(isLiked, (isOn) =>
    api('POST /api/consumer-uc/PcCampusApp/CampusDynamicLike', { body: { id, isOn } }).then(
      updatePost,
    ),
  );
  return (
    <ToggleButton icon="heart" isOn={isOn} onPress={flip}>
      {withCount('赞', likeCount + change)}
    </ToggleButton>
  );
}

export function CollectButton({
  post: { id, isCollected, collectCount },
}: {
  post: Post;
}): ReactElement {
  const { isOn, change, flip } = useToggle(isCollected, (isOn) =>
    api('POST /api/consumer-uc/PcCampusApp/CampusDynamicCollect', { body: { id, isOn } }).then(
      updatePost,
    ),
  );
  return (
    <ToggleButton icon="star" isOn={isOn} onPress={flip}>
      {withCount('收藏', collectCount + change)}
    </ToggleButton>
  );
}
