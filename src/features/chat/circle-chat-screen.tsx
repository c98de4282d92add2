import type { ReactElement } from 'react';
import { saveMembership } from '@app/features/circles/circle-queries';
import { errorMessage, hasReason } from '@app/lib/api-error';
import { useApiQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { EmptyState } from '@app/ui/empty-state';
import { RecordView } from '@app/ui/record-view';
import { SESSION } from './chat-queries';
import { ChatView } from './chat-view';
import styles from './chat.module.scss';

export function CircleChatScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(SESSION, { query: { kind: 'circle', id } }, { staleTime: 0 });

  function join(): void {
    saveMembership(id, true).then(
      () => query.refetch(),
      (error: unknown) => toast(errorMessage(error)),
    );
  }

  if (hasReason(query.error, 'not-a-member')) {
    return (
      <EmptyState
        icon="users"
        title="聊天室只对圈子成员开放"
        action={{ text: '加入圈子', onPress: join }}
      />
    );
  }
  const opening = <View className={styles.note}>圈子里的成员都能看到这里的消息</View>;
  return (
    <RecordView query={query} noun="圈子" icon="users">
      {(session) => (
        <ChatView key={session.myId} kind="circle" id={id} session={session} opening={opening} />
      )}
    </RecordView>
  );
}
