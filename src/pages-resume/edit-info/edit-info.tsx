import type { ReactElement } from 'react';
import { EssayScreen } from '@app/features/resumes/essay-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeEssayPage(): ReactElement {
  const { type } = useRouteParams('resumeEssay');
  return (
    <Page title="编辑" login>
      <EssayScreen type={type} />
    </Page>
  );
}
