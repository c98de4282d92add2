import { Tabs } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { PageFrame } from '../ui/page-frame';

const TABS = [
  { key: '/settings', label: '基本信息' },
  { key: '/settings/features', label: '功能开关' },
  { key: '/settings/mini-programs', label: '小程序' },
  { key: '/settings/dictionaries', label: '选项字典' },
  { key: '/settings/devices', label: '登录设备' },
];

/** Each tab is a page with its own address, so leaving one warns about unsaved edits. */
export function SettingsFrame({ children }: { children: ReactNode }): ReactElement {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  return (
    <PageFrame title="学校设置">
      <Tabs
        items={TABS}
        activeKey={pathname}
        onChange={(path) => void navigate(path)}
        tabBarStyle={{ margin: 0 }}
      />
      {children}
    </PageFrame>
  );
}
