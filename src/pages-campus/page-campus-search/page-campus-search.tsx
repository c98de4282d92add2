import type { ReactElement } from 'react';
import { CampusSearchScreen } from '@app/features/campus/campus-search-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CampusSearchPage(): ReactElement {
  const { keyword } = useRouteParams('campusSearch');
  return (
    <Page title="搜索">
      <CampusSearchScreen keyword={keyword} />
    </Page>
  );
}
