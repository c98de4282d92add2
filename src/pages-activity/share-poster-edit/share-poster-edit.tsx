import type { ReactElement } from 'react';
import { PosterMaker } from '@app/features/poster-templates/poster-maker';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function PosterPage(): ReactElement {
  const { id = '', type = '' } = useRouteParams('poster');
  return (
    <Page title="分享海报" login>
      <PosterMaker id={id} type={type} />
    </Page>
  );
}
