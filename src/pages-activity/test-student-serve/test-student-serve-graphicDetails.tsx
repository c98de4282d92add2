import type { ReactElement } from 'react';
import { ArticleScreen } from '@app/features/articles/article-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ArticlePage(): ReactElement {
  const { id = '' } = useRouteParams('article');
  return (
    <Page title="图文详情" share>
      <ArticleScreen id={id} />
    </Page>
  );
}
