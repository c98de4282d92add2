import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { usePictureZoom } from '@app/features/question-view/picture-zoom';
import { setBlocked } from '@app/features/relations/blocking';
import { navigate } from '@app/lib/navigation';
import { absoluteUrl } from '@app/lib/urls';
import { Pressable, View } from '@app/platform/elements';
import { ActionSheet } from '@app/ui/action-sheet';
import { Pane } from '@app/ui/pane';
import type { ChatKind, ChatMessage, ChatSession } from '@contract/chat';
import styles from './chat.module.scss';
import { MessageLine } from './message-line';
import { SaidLines, seamId } from './said-lines';
import { UnsentLine } from './unsent-line';
import type { Conversation } from './use-conversation';

/** A busy room would otherwise grow until a cheap phone stalls. */
const MAX_KEPT = 100;

interface MessageListProps {
  kind: ChatKind;
  session: ChatSession;
  conversation: Conversation;
  /** Before the very first message. */
  children?: ReactNode;
}

function SenderMenu({
  message: { id, sender },
  onClose,
}: {
  message: ChatMessage;
  onClose: () => void;
}): ReactElement {
  const actions = [
    { text: '查看主页', onPress: () => navigate('person', { id: sender.id }) },
    { text: '举报这条消息', onPress: () => navigate('report', { id, kind: 'message' }) },
    { text: '拉黑', onPress: () => setBlocked(sender, true) },
  ];
  return <ActionSheet title={sender.name} actions={actions} onClose={onClose} />;
}

export function MessageList({
  kind,
  session,
  conversation,
  children,
}: MessageListProps): ReactElement {
  const { transcript, outbox, messages = [], unsent } = conversation;
  // Someone who is reading older messages is not pulled down to each new one.
  const [isFollowing, setFollowing] = useState(true);
  const [seam, setSeam] = useState<number>();
  const [chosen, setChosen] = useState<ChatMessage>();
  const zoom = usePictureZoom(
    messages.flatMap(({ imageUrl }) => (imageUrl ? absoluteUrl(imageUrl) : [])),
  );
  const waiting = session.waiting.filter(({ id }) => !messages.some((one) => one.id === id));
  const firstSequence = messages[0]?.sequence ?? 1;
  const endId = `end-${transcript.lastSequence}-${waiting.length}-${unsent.length}-${unsent.some(({ failure }) => failure)}`;
  const older = useMutation({
    mutationFn: (_firstSequence: number) => transcript.loadOlder(),
    onMutate: () => setFollowing(false),
    onSuccess: (_, sequence) => setSeam(sequence),
  });

  const isSending = unsent.some(({ failure }) => !failure);
  if (isSending && !isFollowing) setFollowing(true);
  if (isFollowing && seam && !older.isPending) setSeam(undefined);
  useEffect(() => {
    if (isFollowing) transcript.keepLast(MAX_KEPT);
  }, [isFollowing, transcript, messages.length]);

  return (
    <>
      <Pane
        alignsStart
        scrollToId={isFollowing ? endId : seam ? seamId(seam) : undefined}
        onAtEnd={setFollowing}
      >
        {firstSequence > 1 ? (
          <Pressable
            block
            busy={older.isPending}
            className={styles.note}
            onPress={() => older.mutate(firstSequence)}
          >
            {older.isError ? '加载失败，点击重试' : '查看更早的消息'}
          </Pressable>
        ) : (
          children
        )}
        <SaidLines
          {...{ kind, session, messages, seam }}
          onPressSender={setChosen}
          onPressImage={zoom.open}
        />
        {waiting.map((message) => (
          <MessageLine key={message.id} saying={message}>
            <View className={styles.state}>审核通过后送达</View>
          </MessageLine>
        ))}
        {unsent.map((one) => (
          <UnsentLine key={one.requestKey} unsent={one} outbox={outbox} />
        ))}
        <View key={endId} id={endId} className={styles.end} />
      </Pane>
      {zoom.viewer}
      {chosen && <SenderMenu message={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
