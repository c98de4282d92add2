import type { ReactElement } from 'react';
import { EmptyState } from '@app/ui/empty-state';

/** In place of a form that would lock the demo's other visitors out. */
export function SharedDemoNotice({ subject }: { subject: string }): ReactElement {
  return (
    <EmptyState
      icon="lock"
      title={`演示账号不能修改${subject}`}
      description="这个账号供所有人使用。用任意手机号和验证码登录，就能体验这个功能"
    />
  );
}
