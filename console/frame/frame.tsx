import { DownOutlined, MobileOutlined } from '@ant-design/icons';
import { App, Button, Dropdown, Flex, Layout, Tag, type MenuProps } from 'antd';
import type { ReactElement } from 'react';
import { Link, Outlet, ScrollRestoration } from 'react-router';
import type { ConsolePage } from '../lib/page';
import { useAppUrl, useSession } from '../lib/session';
import { UnsavedChangesGuard } from '../ui/unsaved-changes';
import styles from './frame.module.css';
import { logOut } from './log-out';
import { SchoolMark } from './school-mark';
import { SideMenu } from './side-menu';

function AccountMenu(): ReactElement {
  const { name, roleNames } = useSession();
  const { message } = App.useApp();
  const items: MenuProps['items'] = [
    { key: 'account', label: <Link to="/account">我的账号</Link> },
    {
      key: 'log-out',
      label: '退出登录',
      onClick: () => void logOut().catch((error: Error) => message.error(error.message)),
    },
  ];
  return (
    <Dropdown menu={{ items }} trigger={['click']}>
      <Button type="text" icon={<DownOutlined aria-hidden />} iconPlacement="end">
        <span className={styles.accountName}>
          {name}
          <span className={styles.wideOnly}>（{roleNames.join('、')}）</span>
        </span>
      </Button>
    </Dropdown>
  );
}

/** The menu and header around every page. */
export function Frame({ pages }: { pages: readonly ConsolePage[] }): ReactElement {
  const { school, permissions } = useSession();
  const appUrl = useAppUrl();
  const offered = pages.filter(
    ({ isDemoOnly, permission }) =>
      (school.isDemo || !isDemoOnly) && (!permission || permissions.includes(permission)),
  );

  return (
    <Layout className={styles.frame}>
      <Layout.Header className={styles.header}>
        <Flex align="center" gap={12} className={styles.school}>
          <SchoolMark school={school} size={32} />
          <span className={styles.schoolName}>{school.name}</span>
          {school.isDemo && <Tag className={styles.wideOnly}>演示数据</Tag>}
        </Flex>
        <Flex align="center" gap={4}>
          <Button
            type="text"
            icon={<MobileOutlined aria-hidden />}
            href={appUrl('/')}
            target="_blank"
            aria-label="打开学员端"
          >
            <span className={styles.wideOnly}>打开学员端</span>
          </Button>
          <AccountMenu />
        </Flex>
      </Layout.Header>
      <Layout hasSider>
        <SideMenu pages={offered} />
        <Layout.Content className={styles.content}>
          <Outlet />
        </Layout.Content>
      </Layout>
      <UnsavedChangesGuard />
      <ScrollRestoration getKey={(place) => place.pathname} />
    </Layout>
  );
}
