import type { ReactElement } from 'react';
import { GroupCodeScreen } from '@app/features/group-codes/group-code-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function GroupCodePage(): ReactElement {
  const { id = '' } = useRouteParams('groupCode');
  return (
    <Page title="加入群聊" share>
      <GroupCodeScreen id={id} />
    </Page>
  );
}
