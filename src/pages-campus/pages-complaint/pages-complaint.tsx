import type { ReactElement } from 'react';
import { ReportScreen } from '@app/features/reports/report-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ReportPage(): ReactElement {
  const { id = '', kind } = useRouteParams('report');
  return (
    <Page title="举报" login>
      <ReportScreen id={id} kind={kind} />
    </Page>
  );
}
