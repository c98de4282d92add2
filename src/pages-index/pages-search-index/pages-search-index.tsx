import type { ReactElement } from 'react';
import { SearchScreen } from '@app/features/search/search-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function SearchPage(): ReactElement {
  const { keyword = '' } = useRouteParams('search');
  return (
    <Page title="搜索">
      <SearchScreen key={keyword} initialKeyword={keyword} />
    </Page>
  );
}
