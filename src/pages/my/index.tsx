import type { ReactElement } from 'react';
import { PersonalCentreScreen } from '@app/features/personal-centre/personal-centre-screen';
import { Page } from '@app/features/shell/page';

export default function MyPage(): ReactElement {
  return (
    <Page title="我的" tab>
      <PersonalCentreScreen />
    </Page>
  );
}
