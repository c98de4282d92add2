import type { ReactElement } from 'react';
import { TagsScreen } from '@app/features/recruiting/tags-screen';
import { Page } from '@app/features/shell/page';

export default function CompanyTagsPage(): ReactElement {
  return (
    <Page title="企业标签" login>
      <TagsScreen />
    </Page>
  );
}
