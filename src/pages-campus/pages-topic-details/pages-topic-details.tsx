import type { ReactElement } from 'react';
import { TopicScreen } from '@app/features/campus/topic-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function TopicPage(): ReactElement {
  const { id = '' } = useRouteParams('topic');
  return (
    <Page title="话题" share>
      <TopicScreen id={id} />
    </Page>
  );
}
