import type { ReactElement } from 'react';
import { NoticesScreen } from '@app/features/notices/notices-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function SystemMessagesPage(): ReactElement {
  const { type, noticeId } = useRouteParams('systemMessages');
  return (
    <Page title="系统消息" login>
      <NoticesScreen type={type} noticeId={noticeId} />
    </Page>
  );
}
