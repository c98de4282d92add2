import type { ReactElement } from 'react';
import { DetailsScreen } from '@app/features/marketing-lives/details-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ShowDetailsPage(): ReactElement {
  const { marketingId = '', uId, staff } = useRouteParams('showDetails');
  return (
    <Page title="直播详情" share>
      <DetailsScreen id={marketingId} uId={uId} staff={staff} />
    </Page>
  );
}
