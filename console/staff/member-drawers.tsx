import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import {
  memberRolesSchema,
  MIN_PASSWORD_LENGTH,
  newMemberSchema,
  passwordResetSchema,
  type Member,
} from '@contract/staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { RolesInput } from './roles-input';

export interface MemberDrawerProps {
  member: Member;
  onClose(): void;
}

const passwordInput = (
  <Input.Password autoComplete="new-password" placeholder={`至少 ${MIN_PASSWORD_LENGTH} 位`} />
);

const rolesField = (
  <Form.Item name="roleIds" label="角色（可多选）" required>
    <RolesInput />
  </Form.Item>
);

export function NewMemberDrawer({ onClose }: { onClose(): void }): ReactElement {
  const add = useApiMutation('POST /api/admin/staff/members', { quiet: true, done: '已添加员工' });
  return (
    <EditDrawer
      title="添加员工"
      saveText="添加"
      schema={newMemberSchema}
      values={{ phone: '', name: '', password: '', roleIds: [] }}
      onSave={(body) => add.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item
        name="phone"
        label="手机号"
        required
        extra="用来登录。已是本校学员的，沿用原账号。"
      >
        <Input inputMode="tel" autoComplete="off" />
      </Form.Item>
      <Form.Item name="name" label="姓名" extra="已是学员的可以不填。">
        <Input autoComplete="off" />
      </Form.Item>
      <Form.Item
        name="password"
        label="初始密码"
        extra="请告诉本人。已有密码的学员可以不填，填了会替换原密码，并解除绑定的微信和抖音。"
      >
        {passwordInput}
      </Form.Item>
      {rolesField}
    </EditDrawer>
  );
}

export function MemberRolesDrawer({ member, onClose }: MemberDrawerProps): ReactElement {
  const params = { id: member.id };
  // The latest copy, which the drawer loads after a conflict.
  const latest = useApiQuery('GET /api/admin/staff/members', { query: { userId: member.id } });
  const roleIds = (latest.data?.items[0] ?? member).roles.map(({ id }) => id);
  const change = useApiMutation('PUT /api/admin/staff/members/{id}/roles', {
    quiet: true,
    done: '已保存，立即生效',
  });
  return (
    <EditDrawer
      title={`调整“${member.name}”的角色`}
      schema={memberRolesSchema}
      values={{ roleIds, previousRoleIds: roleIds }}
      onSave={(body) => change.mutateAsync({ params, body })}
      onClose={onClose}
    >
      {rolesField}
    </EditDrawer>
  );
}

export function PasswordResetDrawer({ member, onClose }: MemberDrawerProps): ReactElement {
  const reset = useApiMutation('PUT /api/admin/staff/members/{id}/password', {
    quiet: true,
    done: '已重设密码',
  });
  return (
    <EditDrawer
      title={`重设“${member.name}”的密码`}
      schema={passwordResetSchema}
      values={{ password: '' }}
      onSave={(body) => reset.mutateAsync({ params: { id: member.id }, body })}
      onClose={onClose}
    >
      <Form.Item
        name="password"
        label="新密码"
        required
        extra="保存后，对方在所有设备上都要用新密码重新登录，绑定的微信和抖音会解除。"
      >
        {passwordInput}
      </Form.Item>
    </EditDrawer>
  );
}
