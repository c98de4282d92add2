import type { ReactElement } from 'react';
import { QualificationScreen } from '@app/features/resumes/qualification-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeQualificationPage(): ReactElement {
  const { id } = useRouteParams('resumeQualification');
  return (
    <Page title="资格证书" login>
      <QualificationScreen id={id} />
    </Page>
  );
}
