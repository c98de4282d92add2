import type { ReactElement, ReactNode } from 'react';
import { useSession } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { useToggle } from '@app/lib/use-toggle';
import { Pressable, Text, View } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { SharingTag } from '@app/ui/sharing-tag';
import { ToggleButton } from '@app/ui/toggle-button';
import type { PostComment } from '@contract/post-comments';
import { Byline } from './byline';
import styles from './comments.module.scss';
import { POST } from './feed-queries';
import { withCount } from './post-parts';

export const COMMENTS = 'GET /api/consumer-uc/PcCampusApp/GetCampusDynamicCommentPageList';

export interface CommentItemProps {
  comment: PostComment;
  postAuthorId: string;
  onReply: (comment: PostComment) => void;
  /** Its replies. */
  children?: ReactNode;
}

function CommentLike({
  comment: { id, isLiked, likeCount },
}: {
  comment: PostComment;
}): ReactElement {
  const like = useApiMutation('POST /api/consumer-uc/PcCampusApp/CampusDynamicCommentGiveLike', {
    invalidates: [COMMENTS],
    toastError: false,
    hint: false,
  });
  const { isOn, change, flip } = useToggle(isLiked, (isOn) =>
    like.mutateAsync({ body: { id, isOn } }),
  );
  return (
    <ToggleButton icon="heart" isOn={isOn} onPress={flip}>
      {withCount('赞', likeCount + change)}
    </ToggleButton>
  );
}

export function CommentItem({
  comment,
  postAuthorId,
  onReply,
  children,
}: CommentItemProps): ReactElement {
  const { id, author, createdAt, text, replyToName, sharing } = comment;
  const { userId } = useSession();
  const remove = useApiMutation('DELETE /api/consumer-uc/PcCampusApp/DeleteCampusDynamicComment', {
    invalidates: [COMMENTS, POST],
  });

  async function askToDelete(): Promise<void> {
    if (await confirm({ content: '删除这条评论？', confirmText: '删除', danger: true })) {
      remove.mutate({ query: { id } });
    }
  }

  const link = (label: string, onPress: () => unknown): ReactElement => (
    <Pressable className={styles.link} onPress={() => void onPress()}>
      {label}
    </Pressable>
  );
  return (
    <>
      <Byline author={author} time={createdAt} avatarSize={28}>
        {sharing === 'public' ? (
          <CommentLike comment={comment} />
        ) : (
          <SharingTag sharing={sharing} />
        )}
      </Byline>
      <View className={styles.body}>
        <Text selectable className={styles.text}>
          {replyToName && <Text className={styles.addressee}>{`回复 ${replyToName}：`}</Text>}
          {text}
        </Text>
        <View className={styles.links}>
          {sharing === 'public' && link('回复', () => onReply(comment))}
          {userId !== author.id && link('举报', () => navigate('report', { id, kind: 'comment' }))}
          {(userId === author.id || userId === postAuthorId) && link('删除', askToDelete)}
        </View>
        {children}
      </View>
    </>
  );
}
