import type { ReactElement } from 'react';
import { ShareScreen } from '@app/features/candidate-services/share-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ServiceSharePage(): ReactElement {
  const { id = '' } = useRouteParams('serviceShare');
  return (
    <Page title="学习分享" login>
      <ShareScreen id={id} />
    </Page>
  );
}
