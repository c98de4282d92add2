import type { ReactElement } from 'react';
import { SiteScreen } from '@app/features/exam-sites/site-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ExamSitePage(): ReactElement {
  const { id = '' } = useRouteParams('examSite');
  return (
    <Page title="考场介绍" share>
      <SiteScreen id={id} />
    </Page>
  );
}
