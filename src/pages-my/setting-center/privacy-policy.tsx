import type { ReactElement } from 'react';
import { AgreementScreen } from '@app/features/agreements/agreement-screen';
import { Page } from '@app/features/shell/page';

export default function PrivacyPolicyPage(): ReactElement {
  return (
    <Page title="隐私政策">
      <AgreementScreen id={undefined} type="privacy" />
    </Page>
  );
}
