import type { ReactElement } from 'react';
import { ProjectScreen } from '@app/features/resumes/project-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeProjectPage(): ReactElement {
  const { id } = useRouteParams('resumeProject');
  return (
    <Page title="项目经历" login>
      <ProjectScreen id={id} />
    </Page>
  );
}
