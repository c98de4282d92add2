import type { ReactElement } from 'react';
import { PublishScreen } from '@app/features/posts/publish-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PublishPostPage(): ReactElement {
  const { circleId, topicId } = useRouteParams('publishPost');
  return (
    <Page title="发布" login>
      <PublishScreen circleId={circleId} topicId={topicId} />
    </Page>
  );
}
