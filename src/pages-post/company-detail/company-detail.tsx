import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { CompanyScreen } from '@app/features/vacancies/company-screen';
import { useRouteParams } from '@app/lib/navigation';

export default function CompanyPage(): ReactElement {
  const { id = '' } = useRouteParams('company');
  return (
    <Page title="公司详情" share>
      <CompanyScreen id={id} />
    </Page>
  );
}
