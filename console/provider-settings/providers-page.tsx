import { Alert, Tabs } from 'antd';
import type { ReactElement } from 'react';
import { PROVIDERS } from '@contract/providers';
import { useApiQuery } from '../lib/queries';
import { useSession } from '../lib/session';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { ProviderCard } from './provider-card';

export function ProvidersPage(): ReactElement {
  const { isDemo } = useSession().school;
  const providers = useApiQuery('GET /api/admin/providers');
  return (
    <PageFrame title="第三方服务" description="连接学校自己的账号，费用由服务商直接收取。">
      {isDemo && (
        <Alert
          showIcon
          title="演示学校不能配置第三方服务"
          description="演示学校的密码是公开的，任何人都能登录并动用你填写的账号。它的验证码直接显示在屏幕上，不需要短信。请在自己的学校里配置。"
        />
      )}
      <QueryView query={providers}>
        {(states) => (
          <Tabs
            tabPlacement="start"
            items={states.map((state) => ({
              key: state.provider,
              label: PROVIDERS[state.provider].title,
              children: <ProviderCard state={state} isLocked={isDemo} />,
            }))}
          />
        )}
      </QueryView>
    </PageFrame>
  );
}
