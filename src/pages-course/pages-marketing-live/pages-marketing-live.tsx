import type { ReactElement } from 'react';
import { RoomScreen } from '@app/features/marketing-lives/room-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ShowRoomPage(): ReactElement {
  const { marketingId = '' } = useRouteParams('showRoom');
  return (
    <Page title="直播间" login share>
      <RoomScreen id={marketingId} />
    </Page>
  );
}
