import type { ReactElement } from 'react';
import { WorkScreen } from '@app/features/resumes/work-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeWorkPage(): ReactElement {
  const { id } = useRouteParams('resumeWork');
  return (
    <Page title="工作经历" login>
      <WorkScreen id={id} />
    </Page>
  );
}
