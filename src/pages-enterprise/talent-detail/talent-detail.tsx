import type { ReactElement } from 'react';
import { TalentScreen } from '@app/features/recruiting/talent-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function TalentPage(): ReactElement {
  const { id = '', type } = useRouteParams('talent');
  return (
    <Page title="人才详情" login>
      <TalentScreen id={id} type={type} />
    </Page>
  );
}
