import { type ReactElement, useState } from 'react';
import { PostSheet } from '@app/features/moderation/post-sheet';
import { api } from '@app/lib/api';
import { requireLogin } from '@app/lib/auth';
import { usePagedQuery } from '@app/lib/queries';
import { Pressable, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { Section } from '@app/ui/section';
import { STACK } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import type { POST_COMMENT_LENGTH, PostComment } from '@contract/post-comments';
import type { Post } from '@contract/posts';
import { CommentItem, COMMENTS, type CommentItemProps } from './comment-item';
import styles from './comments.module.scss';
import { POST } from './feed-queries';

const MAX_LENGTH: typeof POST_COMMENT_LENGTH = 500;

function Thread({ comment, onReply, postAuthorId }: CommentItemProps): ReactElement {
  const { id: commentId, postId: id, replyCount } = comment;
  const [isUnfolded, setUnfolded] = useState(false);
  const replies = usePagedQuery(COMMENTS, { query: { id, commentId } }, { enabled: isUnfolded });
  const hiddenCount = replyCount - replies.items.length;

  function unfold(): void {
    setUnfolded(true);
    if (isUnfolded || replies.data) void replies.fetchNextPage();
  }

  function reply(to: PostComment): void {
    setUnfolded(true);
    onReply(to);
  }

  return (
    <Card>
      <CommentItem comment={comment} postAuthorId={postAuthorId} onReply={reply}>
        {replies.items.map((one) => (
          <View key={one.id} className={styles.reply}>
            <CommentItem comment={one} postAuthorId={postAuthorId} onReply={reply} />
          </View>
        ))}
        {hiddenCount > 0 && (
          <Pressable busy={replies.isFetching} className={styles.unfold} onPress={unfold}>
            {replies.isError ? '加载失败，点击重试' : `展开 ${hiddenCount} 条回复`}
          </Pressable>
        )}
      </CommentItem>
    </Card>
  );
}

export function Comments({ post }: { post: Post }): ReactElement {
  const comments = usePagedQuery(COMMENTS, { query: { id: post.id } });
  const [target, setTarget] = useState<Post | PostComment>();
  const noun = post.isQuestion ? '回答' : '评论';
  const isReply = target?.id !== post.id;
  const answer = (what: Post | PostComment): void =>
    void requireLogin().then((isIn) => isIn && setTarget(what));
  const call = isReply
    ? 'POST /api/consumer-uc/PcCampusApp/ReplyCampusDynamicComment'
    : 'POST /api/consumer-uc/PcCampusApp/CampusDynamicComment';

  return (
    <>
      <Section
        title={noun}
        subtitle={post.commentCount > 0 ? `${post.commentCount} 条` : undefined}
        className={styles.section}
      >
        <PagedList
          query={comments}
          className={STACK}
          keyOf={({ id }) => id}
          renderItem={(comment) => (
            <Thread comment={comment} postAuthorId={post.author.id} onReply={answer} />
          )}
          empty={<EmptyState compact icon="message" title={`还没有${noun}`} />}
        />
      </Section>
      <SubmitBar onPress={() => answer(post)}>{`写${noun}`}</SubmitBar>
      {target && (
        <PostSheet
          title={isReply ? `回复${target.author.name}` : `写${noun}`}
          placeholder="友善交流，一起进步"
          name={`post-comment:${target.id}`}
          maxLength={MAX_LENGTH}
          invalidates={[COMMENTS, POST]}
          send={(draft) => api(call, { body: { ...draft, id: target.id } })}
          onClose={() => setTarget(undefined)}
        />
      )}
    </>
  );
}
