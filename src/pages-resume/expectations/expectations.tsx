import type { ReactElement } from 'react';
import { WantScreen } from '@app/features/resumes/want-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeWantPage(): ReactElement {
  const { id } = useRouteParams('resumeWant');
  return (
    <Page title="求职期望" login>
      <WantScreen id={id} />
    </Page>
  );
}
