import type { ReactElement } from 'react';
import { CollectionScreen } from '@app/features/articles/collection-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CollectionPage(): ReactElement {
  const { id = '' } = useRouteParams('collection');
  return (
    <Page title="知识合集" share>
      <CollectionScreen id={id} />
    </Page>
  );
}
