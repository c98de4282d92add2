import type { ReactElement } from 'react';
import { CompanyFormScreen } from '@app/features/recruiting/company-form-screen';
import { Page } from '@app/features/shell/page';

export default function EditCompanyPage(): ReactElement {
  return (
    <Page title="编辑企业" login>
      <CompanyFormScreen />
    </Page>
  );
}
