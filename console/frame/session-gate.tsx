import { Button, Modal, Result, Spin } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { setSchoolTimeZone } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { hasStatus } from '../lib/send';
import { SessionContext } from '../lib/session';
import { useTokenHolder } from '../lib/token';
import { LoadFailure } from '../ui/query-view';
import { logOut } from './log-out';
import { LoginForm } from './login-form';
import { LoginPage } from './login-page';

/** Renders its children for staff alone. */
export function SessionGate({ children }: { children: ReactNode }): ReactElement {
  const { userId } = useTokenHolder();
  const school = useApiQuery('GET /api/consumer-uc/User/TenantInfo');
  const session = useApiQuery('GET /api/admin/staff/session', {}, { enabled: Boolean(userId) });

  if (hasStatus(session.error, 403)) {
    const leave = <Button onClick={() => void logOut()}>换个账号登录</Button>;
    return <Result status="403" title={session.error.message} extra={leave} />;
  }

  if (session.data) {
    setSchoolTimeZone(session.data.school.timeZone);
    return (
      <SessionContext.Provider value={session.data}>
        {children}
        {/* Over the page, not instead of it, so that a login that ends mid-edit loses nothing. */}
        <Modal
          open={userId === null}
          title="登录已过期，请重新登录"
          width={400}
          footer={null}
          closable={false}
          zIndex={2000}
        >
          <LoginForm previousUserId={session.data.userId} />
        </Modal>
      </SessionContext.Provider>
    );
  }

  if (userId === null && school.data) return <LoginPage school={school.data} />;
  const failed = [school, session].find(({ error }) => error);
  if (failed?.error) return <LoadFailure error={failed.error} onRetry={failed.refetch} />;
  return <Spin fullscreen delay={400} />;
}
