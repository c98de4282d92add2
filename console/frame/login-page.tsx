import { Alert, Card, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { DEMO_PASSWORD, DEMO_PHONES } from '@contract/demo';
import type { TenantInfo } from '@contract/schools';
import styles from './frame.module.css';
import { LoginForm } from './login-form';
import { SchoolMark } from './school-mark';

export function LoginPage({ school }: { school: TenantInfo }): ReactElement {
  return (
    <main className={styles.loginPage}>
      <Card className={styles.loginCard}>
        <Flex vertical gap={24}>
          <Flex vertical align="center" gap={8}>
            <SchoolMark school={school} size={56} />
            <Typography.Title className={styles.loginTitle}>{school.name}</Typography.Title>
            <Typography.Text type="secondary">管理后台</Typography.Text>
          </Flex>
          <LoginForm />
          {school.isDemo ? (
            <Alert
              title={`演示账号：校长 ${DEMO_PHONES.owner}，讲师 ${DEMO_PHONES.teacher}，密码都是 ${DEMO_PASSWORD}`}
            />
          ) : (
            <Typography.Text type="secondary">忘记密码？请校长在“员工”页为你重设。</Typography.Text>
          )}
        </Flex>
      </Card>
    </main>
  );
}
