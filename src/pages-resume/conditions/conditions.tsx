import type { ReactElement } from 'react';
import { ConditionsScreen } from '@app/features/resumes/conditions-screen';
import { Page } from '@app/features/shell/page';

export default function ResumePrivacyPage(): ReactElement {
  return (
    <Page title="求职状态" login>
      <ConditionsScreen />
    </Page>
  );
}
