import type { ReactElement } from 'react';
import { SitesScreen } from '@app/features/exam-sites/sites-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ExamSitesPage(): ReactElement {
  const { id } = useRouteParams('examSites');
  return (
    <Page title="考场列表" share>
      <SitesScreen examId={id} />
    </Page>
  );
}
