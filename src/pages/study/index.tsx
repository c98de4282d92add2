import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { StudyScreen } from '@app/features/study/study-screen';

export default function StudyPage(): ReactElement {
  return (
    <Page title="学习" tab login>
      <StudyScreen />
    </Page>
  );
}
