import type { ReactElement } from 'react';
import { ResumeScreen } from '@app/features/resumes/resume-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumePage(): ReactElement {
  const { tab } = useRouteParams('resume');
  return (
    <Page title="我的简历" login>
      <ResumeScreen tab={tab} />
    </Page>
  );
}
