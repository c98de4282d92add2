import type { ReactElement } from 'react';
import { EditTextScreen } from '@app/features/profile/edit-text-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function EditProfileTextPage(): ReactElement {
  const { type } = useRouteParams('editProfileText');
  return (
    <Page title="修改资料" login>
      <EditTextScreen type={type} />
    </Page>
  );
}
