import type { ReactElement } from 'react';
import { AnnouncementScreen } from '@app/features/announcements/announcement-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function AnnouncementPage(): ReactElement {
  const { id = '' } = useRouteParams('announcement');
  return (
    <Page title="公告" share>
      <AnnouncementScreen announcementId={id} />
    </Page>
  );
}
