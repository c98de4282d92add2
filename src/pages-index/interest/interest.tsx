import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { InterestScreen } from '@app/features/subjects/interest-screen';

export default function InterestPage(): ReactElement {
  return (
    <Page title="选择兴趣">
      <InterestScreen />
    </Page>
  );
}
