import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { refreshQueries } from '../lib/queries';
import { send } from '../lib/send';
import { adoptToken } from '../lib/token';

interface Credentials {
  userName: string;
  password: string;
}

interface LoginFormProps {
  /** Whose pages are open behind the form. Anyone else starts from a clean page. */
  previousUserId?: string;
}

export function LoginForm({ previousUserId }: LoginFormProps): ReactElement {
  const login = useMutation({
    mutationFn: (credentials: Credentials) =>
      send('POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword', {
        body: { ...credentials, client_id: 'console' },
      }),
    onSuccess(token) {
      if (previousUserId && previousUserId !== token.userId) return location.assign('/console/');
      adoptToken(token);
      void refreshQueries();
    },
  });

  return (
    <Form<Credentials>
      name="login"
      layout="vertical"
      size="large"
      requiredMark={false}
      onFinish={login.mutate}
    >
      <Form.Item
        name="userName"
        label="手机号"
        rules={[{ required: true, message: '请输入手机号' }]}
      >
        <Input autoFocus autoComplete="username" inputMode="tel" />
      </Form.Item>
      <Form.Item name="password" label="密码" rules={[{ required: true, message: '请输入密码' }]}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
      {login.error && (
        <Form.Item>
          <Alert showIcon type="error" title={login.error.message} />
        </Form.Item>
      )}
      <Button block type="primary" htmlType="submit" loading={login.isPending}>
        登录
      </Button>
    </Form>
  );
}
