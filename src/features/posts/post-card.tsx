import { memo, type ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { Pressable, Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { Icon } from '@app/ui/icon';
import type { Post } from '@contract/posts';
import { Byline } from './byline';
import {
  CollectButton,
  LikeButton,
  PostPhotos,
  PostPlaces,
  PostTag,
  withCount,
} from './post-parts';
import styles from './posts.module.scss';

export const PostCard = memo(function PostCard({ post }: { post: Post }): ReactElement {
  const { id, author, publishedAt, text, photoIds, isQuestion, commentCount, sharing } = post;
  const open = (): void => void navigate('post', { id });
  return (
    <View className={styles.slot}>
      <Card>
        <Byline author={author} time={publishedAt}>
          <PostTag post={post} />
        </Byline>
        <Pressable block className={styles.text} onPress={open}>
          <View className={styles.clamped}>{text || '分享照片'}</View>
        </Pressable>
        <PostPhotos ids={photoIds} onOpen={open} />
        <PostPlaces post={post} />
        {sharing === 'public' && (
          <View className={styles.actions}>
            <CollectButton post={post} />
            <Pressable className={styles.action} onPress={open}>
              <Icon name="message" size={18} className={styles.actionIcon} />
              <Text>{withCount(isQuestion ? '回答' : '评论', commentCount)}</Text>
            </Pressable>
            <LikeButton post={post} />
          </View>
        )}
      </Card>
    </View>
  );
});
