import { Button, Card, Descriptions, Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { PERMISSIONS } from '@contract/permissions';
import { MIN_PASSWORD_LENGTH, ownNameSchema, ownPasswordSchema } from '@contract/staff';
import { useApiMutation } from '../lib/queries';
import { useSession } from '../lib/session';
import { EditDrawer } from '../ui/edit-drawer';
import { PageFrame } from '../ui/page-frame';

const typedTwiceSchema = ownPasswordSchema
  .extend({ repeated: z.string() })
  .refine(({ password, repeated }) => password === repeated, {
    path: ['repeated'],
    error: '两次输入的新密码不一样',
  });

function NameDrawer({ onClose }: { onClose(): void }): ReactElement {
  const { name } = useSession();
  const rename = useApiMutation('PUT /api/admin/staff/session/name', {
    quiet: true,
    done: '已保存',
  });
  return (
    <EditDrawer
      title="修改姓名"
      schema={ownNameSchema}
      values={{ name }}
      onSave={(body) => rename.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item name="name" label="姓名" required extra="担任讲师时，学员会在课程页看到这个名字。">
        <Input />
      </Form.Item>
    </EditDrawer>
  );
}

function PasswordDrawer({ onClose }: { onClose(): void }): ReactElement {
  const change = useApiMutation('PUT /api/admin/staff/session/password', {
    quiet: true,
    done: '密码已修改',
  });
  return (
    <EditDrawer
      title="修改密码"
      schema={typedTwiceSchema}
      values={{ oldPassword: '', password: '', repeated: '' }}
      onSave={({ oldPassword, password }) =>
        change.mutateAsync({ body: { oldPassword, password } })
      }
      onClose={onClose}
    >
      <Form.Item name="oldPassword" label="原密码" required>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
      <Form.Item name="password" label="新密码" required>
        <Input.Password
          autoComplete="new-password"
          placeholder={`至少 ${MIN_PASSWORD_LENGTH} 位`}
        />
      </Form.Item>
      <Form.Item name="repeated" label="再输一次" required extra="保存后，其他设备都要重新登录。">
        <Input.Password autoComplete="new-password" />
      </Form.Item>
    </EditDrawer>
  );
}

export function AccountPage(): ReactElement {
  const { name, roleNames, permissions } = useSession();
  const [edited, setEdited] = useState<'name' | 'password'>();
  const close = (): void => setEdited(undefined);
  const allowed = permissions.map((permission) => (
    <li key={permission}>{PERMISSIONS[permission]}</li>
  ));

  return (
    <PageFrame
      title="我的账号"
      description="需要别的权限，请联系校长。"
      actions={
        <>
          <Button onClick={() => setEdited('name')}>修改姓名</Button>
          <Button onClick={() => setEdited('password')}>修改密码</Button>
        </>
      }
    >
      <Card>
        <Descriptions
          column={1}
          colon={false}
          styles={{ label: { width: 96 } }}
          items={[
            { label: '姓名', children: name },
            { label: '角色', children: roleNames.join('、') },
            {
              label: '我可以',
              children:
                allowed.length > 0 ? (
                  <ul style={{ margin: 0, paddingInlineStart: 16 }}>{allowed}</ul>
                ) : (
                  '登录后台'
                ),
            },
          ]}
        />
      </Card>
      {edited === 'name' && <NameDrawer onClose={close} />}
      {edited === 'password' && <PasswordDrawer onClose={close} />}
    </PageFrame>
  );
}
