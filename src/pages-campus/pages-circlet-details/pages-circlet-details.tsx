import type { ReactElement } from 'react';
import { CircleScreen } from '@app/features/campus/circle-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CirclePage(): ReactElement {
  const { id = '' } = useRouteParams('circle');
  return (
    <Page title="圈子" share>
      <CircleScreen id={id} />
    </Page>
  );
}
