import type { ReactElement } from 'react';
import { AboutScreen } from '@app/features/profile/about-screen';
import { Page } from '@app/features/shell/page';

export default function AboutUsPage(): ReactElement {
  return (
    <Page title="关于我们">
      <AboutScreen />
    </Page>
  );
}
