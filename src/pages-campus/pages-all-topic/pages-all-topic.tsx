import type { ReactElement } from 'react';
import { TopicsScreen } from '@app/features/circles/topics-screen';
import { Page } from '@app/features/shell/page';

export default function TopicsPage(): ReactElement {
  return (
    <Page title="全部话题">
      <TopicsScreen />
    </Page>
  );
}
