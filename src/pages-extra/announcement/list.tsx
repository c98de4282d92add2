import type { ReactElement } from 'react';
import { AnnouncementList } from '@app/features/announcements/announcement-list';
import { Page } from '@app/features/shell/page';

export default function AnnouncementsPage(): ReactElement {
  return (
    <Page title="学校公告">
      <AnnouncementList />
    </Page>
  );
}
