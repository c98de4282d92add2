import type { ReactElement } from 'react';
import { AnnouncementsScreen } from '@app/features/announcements/announcements-screen';
import { Page } from '@app/features/shell/page';

export default function AnnouncementsPage(): ReactElement {
  return (
    <Page title="学校公告">
      <AnnouncementsScreen />
    </Page>
  );
}
