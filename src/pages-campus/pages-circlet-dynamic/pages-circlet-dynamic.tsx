import type { ReactElement } from 'react';
import { PostScreen } from '@app/features/posts/post-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PostPage(): ReactElement {
  const { id = '' } = useRouteParams('post');
  return (
    <Page title="动态详情" share>
      <PostScreen id={id} />
    </Page>
  );
}
