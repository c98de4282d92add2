import { Fragment, type ReactElement } from 'react';
import { formatDate } from '@app/lib/format-time';
import { View } from '@app/platform/elements';
import type { ChatKind, ChatMessage, ChatSession } from '@contract/chat';
import styles from './chat.module.scss';
import { MessageLine } from './message-line';

const PAUSE_MS = 5 * 60_000;

export const seamId = (sequence: number): string => `seam-${sequence}`;

interface SaidLinesProps {
  kind: ChatKind;
  session: ChatSession;
  messages: ChatMessage[];
  /** The first message before older ones were last loaded. */
  seam: number | undefined;
  onPressSender: (message: ChatMessage) => void;
  onPressImage: (url: string) => void;
}

export function SaidLines(props: SaidLinesProps): ReactElement {
  const { kind, session, messages, seam, onPressSender, onPressImage } = props;

  function lineOf(message: ChatMessage): ReactElement | null {
    const { sender, isFromStaff, isRemoved } = message;
    if (session.blockedIds.includes(sender.id)) return null;
    if (isRemoved) return <View className={styles.note}>一条消息已被撤下</View>;
    const isMine = sender.id === session.myId && !isFromStaff;
    return (
      <MessageLine
        saying={message}
        sender={isMine ? undefined : sender}
        showsName={kind !== 'private'}
        onPressSender={isFromStaff ? undefined : () => onPressSender(message)}
        onPressImage={onPressImage}
      />
    );
  }

  return (
    <>
      {messages.map((message, index) => {
        const { id, sequence, sentAt } = message;
        const earlierAt = messages[index - 1]?.sentAt;
        const isSeam = sequence === seam;
        const followsPause =
          isSeam || !earlierAt || Date.parse(sentAt) - Date.parse(earlierAt) > PAUSE_MS;
        return (
          <Fragment key={id}>
            {/* It takes the place of the button that loaded them, so nothing beneath it moves. */}
            {isSeam && (
              <View id={seamId(seam)} className={styles.note}>
                以上是更早的消息
              </View>
            )}
            {followsPause && (
              <View className={styles.note}>{formatDate(sentAt, 'MM-DD HH:mm')}</View>
            )}
            {lineOf(message)}
          </Fragment>
        );
      })}
    </>
  );
}
