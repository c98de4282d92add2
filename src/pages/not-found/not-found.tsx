import type { ReactElement } from 'react';
import { NotFoundScreen } from '@app/features/shell/not-found-screen';
import { Page } from '@app/features/shell/page';

export default function NotFoundPage(): ReactElement {
  return (
    <Page title="页面不存在">
      <NotFoundScreen />
    </Page>
  );
}
