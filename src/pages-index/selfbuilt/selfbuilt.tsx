import type { ReactElement } from 'react';
import { SelfBuiltScreen } from '@app/features/decoration/self-built-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function SelfBuiltPage(): ReactElement {
  const { id = '' } = useRouteParams('selfBuilt');
  return (
    <Page share>
      <SelfBuiltScreen pageId={id} />
    </Page>
  );
}
