import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { PasswordForm } from './password-form';
import { useMyProfile } from './profile-queries';
import { SharedDemoNotice } from './shared-demo-notice';

export function SetPasswordScreen(): ReactElement {
  return (
    <QueryView query={useMyProfile()}>
      {({ phone, hasPassword, isSharedDemo }) => {
        if (isSharedDemo) return <SharedDemoNotice subject="密码" />;
        if (phone) {
          const heading = hasPassword ? '修改登录密码' : '设置登录密码';
          return <PasswordForm key={phone} heading={heading} ownPhone={phone} />;
        }
        return (
          <EmptyState
            icon="phone"
            title="请先绑定手机号"
            description="密码要和手机号一起用来登录"
            action={{ text: '绑定手机号', onPress: () => void navigate('newPhone') }}
          />
        );
      }}
    </QueryView>
  );
}
