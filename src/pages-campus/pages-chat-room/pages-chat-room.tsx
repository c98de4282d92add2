import type { ReactElement } from 'react';
import { CircleChatScreen } from '@app/features/chat/circle-chat-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CircleChatPage(): ReactElement {
  const { id = '' } = useRouteParams('circleChat');
  return (
    <Page title="聊天室" login>
      <CircleChatScreen id={id} />
    </Page>
  );
}
