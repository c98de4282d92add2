import type { ReactElement } from 'react';
import { WechatReturnScreen } from '@app/features/identities/wechat-return-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function WechatReturnPage(): ReactElement {
  const { code, state } = useRouteParams('wechatReturn');
  return (
    <Page title="登录中">
      <WechatReturnScreen code={code} state={state} />
    </Page>
  );
}
