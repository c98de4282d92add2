import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { usePageTitle } from '@app/lib/page-context';
import { View } from '@app/platform/elements';
import { QueryView } from '@app/ui/query-view';
import { Hint } from '@app/ui/words';
import type { ChatAddress, ChatSession } from '@contract/chat';
import styles from './chat.module.scss';
import { Composer } from './composer';
import { MessageList } from './message-list';
import type { Outbox } from './outbox';
import { useConversation } from './use-conversation';

interface ChatViewProps extends ChatAddress {
  session: ChatSession;
  /** Before the very first message. */
  opening?: ReactNode;
  /** Above the composer. */
  offer?: (outbox: Outbox) => ReactNode;
}

/** Key it by the session's `conversationId`. */
export function ChatView({ kind, id, session, opening, offer }: ChatViewProps): ReactElement {
  const { conversationId, title, objection } = session;
  const address = useMemo(() => ({ kind, id }), [kind, id]);
  const conversation = useConversation(address, session);
  const { transcript, outbox, messages } = conversation;
  // For its loading, error and offline states. The transcript holds what it fetches.
  const loading = useQuery({
    queryKey: ['transcript', conversationId],
    queryFn: () => transcript.catchUp().then(() => true),
    refetchOnMount: 'always',
  });
  usePageTitle(title);

  return (
    <QueryView query={{ ...loading, data: messages }}>
      {() => (
        <View className={styles.screen}>
          <MessageList kind={kind} session={session} conversation={conversation}>
            {opening}
          </MessageList>
          {offer?.(outbox)}
          {objection ? (
            <View role="status" className={styles.composer}>
              <Hint centred>{objection}</Hint>
            </View>
          ) : (
            <Composer kind={kind} conversationId={conversationId} outbox={outbox} />
          )}
        </View>
      )}
    </QueryView>
  );
}
