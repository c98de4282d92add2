import { type ReactElement, useEffect, useState } from 'react';
import { usePictureZoom } from '@app/features/question-view/picture-zoom';
import { FollowButton } from '@app/features/relations/follow-button';
import { ShareButton } from '@app/features/sharing/share-button';
import { api } from '@app/lib/api';
import { requireLogin, useSession } from '@app/lib/auth';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { imageUrl } from '@app/lib/urls';
import { Pressable, Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { Icon } from '@app/ui/icon';
import { IconButton } from '@app/ui/icon-button';
import { NoticeBar } from '@app/ui/notice-bar';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import type { Post } from '@contract/posts';
import { Byline } from './byline';
import { Comments } from './comments';
import { POST, updateInFeeds, updatePost } from './feed-queries';
import { PostMenu } from './post-menu';
import { CollectButton, LikeButton, PostPhotos, PostPlaces, withCount } from './post-parts';
import styles from './posts.module.scss';
import { TipSheet } from './tip-sheet';

const FULL_PHOTO_PX = 1280;
const SHARE_TITLE_LENGTH = 30;

type Details = Post & { mayTip: boolean };

const titleOf = ({ text, author }: Post): string =>
  Array.from(text).slice(0, SHARE_TITLE_LENGTH).join('') || `${author.name}的动态`;

function Reactions({ post, onTip }: { post: Details; onTip: () => void }): ReactElement {
  const { isLoggedIn } = useSession();
  const title = titleOf(post);

  function countShare(): void {
    if (!isLoggedIn) return;
    // A share that goes uncounted is not worth a word to who made it.
    api('POST /api/consumer-uc/PcCampusApp/ShareOrCoin', { body: { id: post.id } }).then(
      updatePost,
      () => undefined,
    );
  }

  return (
    <View className={styles.actions}>
      <ShareButton
        content={{ shareType: 5, title, shareText: title }}
        className={styles.action}
        onShare={countShare}
      >
        <Icon name="share" size={18} className={styles.actionIcon} />
        <Text>{withCount('分享', post.shareCount)}</Text>
      </ShareButton>
      {post.mayTip && (
        <Pressable className={styles.action} onPress={onTip}>
          <Icon name="gift" size={18} className={styles.actionIcon} />
          <Text>{withCount('打赏', post.tippedCoins)}</Text>
        </Pressable>
      )}
      <CollectButton post={post} />
      <LikeButton post={post} />
    </View>
  );
}

function AuthorFollowButton({ id }: { id: string }): ReactElement | null {
  const { data } = useApiQuery('GET /api/consumer-uc/PcCampusApp/WhetherFollowThisPerson', {
    query: { id },
  });
  return data ? <FollowButton id={id} isFollowed={data.isFollowed} /> : null;
}

function PostDetails({ post }: { post: Details }): ReactElement {
  const { author, publishedAt, text, photoIds, sharing, rejection } = post;
  const [sheet, setSheet] = useState<'menu' | 'tip'>();
  const zoom = usePictureZoom(photoIds.map((id) => imageUrl(id, FULL_PHOTO_PX)));
  const close = (): void => setSheet(undefined);
  const startTip = (): void => void requireLogin().then((isIn) => isIn && setSheet('tip'));
  useShareCard({
    title: titleOf(post),
    imageUrl: photoIds[0] && imageUrl(photoIds[0], FULL_PHOTO_PX),
  });
  useEffect(() => updateInFeeds(post), [post]);

  return (
    <>
      {sharing === 'waiting' && <NoticeBar>审核通过后，其他同学才能看到</NoticeBar>}
      {rejection && <NoticeBar tone="error">{`仅自己可见：${rejection}`}</NoticeBar>}
      <Stack inset>
        <Card>
          <Byline author={author} time={publishedAt}>
            <AuthorFollowButton id={author.id} />
            <IconButton icon="more" label="更多操作" onPress={() => setSheet('menu')} />
          </Byline>
          <Text selectable className={styles.text}>
            {text}
          </Text>
          <PostPhotos ids={photoIds} onOpen={(id) => zoom.open(imageUrl(id, FULL_PHOTO_PX))} />
          <PostPlaces post={post} />
          {sharing === 'public' && <Reactions post={post} onTip={startTip} />}
        </Card>
      </Stack>
      {sharing === 'public' && <Comments post={post} />}
      {zoom.viewer}
      {sheet === 'menu' && <PostMenu post={post} onClose={close} />}
      {sheet === 'tip' && <TipSheet post={post} onClose={close} />}
    </>
  );
}

export function PostScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView
      query={useApiQuery(POST, { query: { id } }, { staleTime: 0 })}
      noun="动态"
      icon="message"
    >
      {(post) => <PostDetails post={post} />}
    </RecordView>
  );
}
