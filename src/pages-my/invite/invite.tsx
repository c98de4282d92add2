import type { ReactElement } from 'react';
import { InviteScreen } from '@app/features/invitations/invite-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function InvitePage(): ReactElement {
  const { id } = useRouteParams('invite');
  return (
    <Page title="邀请有礼" login>
      <InviteScreen id={id} />
    </Page>
  );
}
