import type { ReactElement } from 'react';
import { MessagesScreen } from '@app/features/messages/messages-screen';
import { Page } from '@app/features/shell/page';

export default function MessagesPage(): ReactElement {
  return (
    <Page title="消息" login>
      <MessagesScreen />
    </Page>
  );
}
