import type { ReactElement } from 'react';
import { SettingsScreen } from '@app/features/profile/settings-screen';
import { Page } from '@app/features/shell/page';

export default function SettingsPage(): ReactElement {
  return (
    <Page title="设置" login>
      <SettingsScreen />
    </Page>
  );
}
