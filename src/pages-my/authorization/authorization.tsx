import type { ReactElement } from 'react';
import { LinkedAccountsScreen } from '@app/features/identities/linked-accounts-screen';
import { Page } from '@app/features/shell/page';

export default function AuthorizationPage(): ReactElement {
  return (
    <Page title="授权管理" login>
      <LinkedAccountsScreen />
    </Page>
  );
}
