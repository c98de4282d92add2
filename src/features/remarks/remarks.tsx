import { type ReactElement, useState } from 'react';
import { useFeature } from '@app/features/schools/school-queries';
import { requireLogin } from '@app/lib/auth';
import { formatRelativeTime } from '@app/lib/format-time';
import { useApiMutation, usePagedQuery } from '@app/lib/queries';
import { useToggle } from '@app/lib/use-toggle';
import { View } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { PagedList } from '@app/ui/paged-list';
import { Section } from '@app/ui/section';
import { SharingTag } from '@app/ui/sharing-tag';
import { ToggleButton } from '@app/ui/toggle-button';
import { Hint, Paragraph } from '@app/ui/words';
import type { Remark, Thread } from '@contract/remarks';
import { REMARKS, RemarkSheet } from './remark-sheet';
import styles from './remarks.module.scss';

interface RowProps {
  remark: Remark;
  thread: Thread;
  onWrite: (thread: Thread) => void;
}

function PraiseButton({
  remark: { id, isPraised, praiseCount },
}: {
  remark: Remark;
}): ReactElement {
  const praise = useApiMutation('POST /api/consumer-uc/ExamineeComment/Praise', {
    invalidates: [REMARKS],
    toastError: false,
    hint: false,
  });
  const { isOn, change, flip } = useToggle(isPraised, (isWanted) =>
    praise.mutateAsync({ body: { id, isPraised: isWanted } }),
  );
  return (
    <ToggleButton icon="heart" isOn={isOn} onPress={flip}>
      {String(praiseCount + change || '赞')}
    </ToggleButton>
  );
}

function RemarkRow({ remark, thread, onWrite }: RowProps): ReactElement {
  const { id, author, text, createdAt, isMine, sharing, rejection, replyCount } = remark;
  const [isUnfolded, setUnfolded] = useState(false);
  const remove = useApiMutation('POST /api/consumer-uc/ExamineeComment/Delete', {
    invalidates: [REMARKS],
  });
  const replies = { ...thread, parentId: thread.parentId ?? id };
  const isPublic = sharing === 'public';

  async function confirmRemoval(): Promise<void> {
    if (await confirm({ content: '删除这条评论？' })) remove.mutate({ body: { id } });
  }

  function reply(): void {
    setUnfolded(true);
    onWrite(replies);
  }

  return (
    <View className={styles.row}>
      <Avatar name={author.name} fileId={author.avatarId} sex={author.sex} size={32} />
      <View className={styles.words}>
        <Hint>{`${author.name} · ${formatRelativeTime(createdAt)}`}</Hint>
        <Paragraph>{text}</Paragraph>
        {rejection !== '' && <Hint>{rejection}</Hint>}
        <View className={styles.actions}>
          {isPublic ? <PraiseButton remark={remark} /> : <SharingTag sharing={sharing} />}
          {isPublic && (
            <Button size="small" variant="text" onPress={reply}>
              回复
            </Button>
          )}
          {isPublic && replyCount > 0 && !isUnfolded && (
            <Button
              size="small"
              variant="text"
              onPress={() => setUnfolded(true)}
            >{`展开 ${replyCount} 条`}</Button>
          )}
          {isMine && (
            <Button size="small" variant="text" onPress={() => void confirmRemoval()}>
              删除
            </Button>
          )}
        </View>
        {isUnfolded && !thread.parentId && <Replies thread={replies} onWrite={onWrite} />}
      </View>
    </View>
  );
}

function Replies({ thread, onWrite }: Omit<RowProps, 'remark'>): ReactElement {
  const { items, hasNextPage, fetchNextPage } = usePagedQuery(REMARKS, { query: thread });
  return (
    <>
      {items.map((remark) => (
        <RemarkRow key={remark.id} {...{ remark, thread, onWrite }} />
      ))}
      {hasNextPage && (
        <Button size="small" variant="text" onPress={() => void fetchNextPage()}>
          更多回复
        </Button>
      )}
    </>
  );
}

/** The last thing on its page, since it grows as the page is scrolled. */
export function Remarks({ objectId }: { objectId: string }): ReactElement | null {
  const enabled = useFeature('community');
  const thread = { objectId };
  const query = usePagedQuery(REMARKS, { query: thread }, { enabled });
  const [written, setWritten] = useState<Thread>();
  const write = (target: Thread): void =>
    void requireLogin().then((isLoggedIn) => isLoggedIn && setWritten(target));
  if (!enabled) return null;
  return (
    <Section title="评论" moreText="写评论" onMore={() => write(thread)}>
      <Card>
        <PagedList
          query={query}
          keyOf={({ id }) => id}
          renderItem={(remark) => <RemarkRow remark={remark} thread={thread} onWrite={write} />}
          empty={<Hint centred>还没有评论</Hint>}
        />
      </Card>
      {written && <RemarkSheet thread={written} onClose={() => setWritten(undefined)} />}
    </Section>
  );
}
