import type { ReactElement } from 'react';
import { DirectChatScreen } from '@app/features/chat/direct-chat-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ChatPage(): ReactElement {
  const { id, type, productId } = useRouteParams('chat');
  return (
    <Page title="聊天">
      <DirectChatScreen id={id} type={type} productId={productId} />
    </Page>
  );
}
