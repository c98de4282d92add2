import type { ReactElement } from 'react';
import { AnnouncementsScreen } from '@app/features/announcements/announcements-screen';
import { Page } from '@app/features/shell/page';

export default function CampusPage(): ReactElement {
  return (
    <Page title="校园" tab>
      <AnnouncementsScreen />
    </Page>
  );
}
