import type { ReactElement } from 'react';
import { SchoolingScreen } from '@app/features/resumes/schooling-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeSchoolingPage(): ReactElement {
  const { id } = useRouteParams('resumeSchooling');
  return (
    <Page title="教育经历" login>
      <SchoolingScreen id={id} />
    </Page>
  );
}
