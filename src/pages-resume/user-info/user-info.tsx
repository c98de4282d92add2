import type { ReactElement } from 'react';
import { BasicsScreen } from '@app/features/resumes/basics-screen';
import { Page } from '@app/features/shell/page';

export default function ResumeBasicsPage(): ReactElement {
  return (
    <Page title="基本信息" login>
      <BasicsScreen />
    </Page>
  );
}
