import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { newRoleSchema, roleEditSchema, type Role } from '@contract/staff';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { PermissionsInput } from './permissions-input';

const DRAWER_WIDTH = 680;

const fields = (
  <>
    <Form.Item name="name" label="角色名称" required>
      <Input placeholder="如：教务、助教" />
    </Form.Item>
    <Form.Item name="permissions">
      <PermissionsInput />
    </Form.Item>
  </>
);

export function NewRoleDrawer({ onClose }: { onClose(): void }): ReactElement {
  const add = useApiMutation('POST /api/admin/staff/roles', { quiet: true, done: '已新建角色' });
  return (
    <EditDrawer
      title="新建角色"
      width={DRAWER_WIDTH}
      schema={newRoleSchema}
      values={{ name: '', permissions: [] }}
      onSave={(body) => add.mutateAsync({ body })}
      onClose={onClose}
    >
      {fields}
    </EditDrawer>
  );
}

export function EditRoleDrawer({ role, onClose }: { role: Role; onClose(): void }): ReactElement {
  const { id, name, permissions, version } = role;
  const edit = useApiMutation('PUT /api/admin/staff/roles/{id}', {
    quiet: true,
    done: '已保存，立即生效',
  });
  return (
    <EditDrawer
      title="编辑角色"
      width={DRAWER_WIDTH}
      schema={roleEditSchema}
      values={{ name, permissions, version }}
      onSave={(body) => edit.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      {fields}
    </EditDrawer>
  );
}
