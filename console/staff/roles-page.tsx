import { PlusOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Table, Tag, Typography, type TableColumnsType } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { PERMISSIONS } from '@contract/permissions';
import type { Role } from '@contract/staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton } from '../ui/drawer-button';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { summariseRole } from './permission-guide';
import { EditRoleDrawer, NewRoleDrawer } from './role-drawer';

function RolePermissions({ role }: { role: Role }): ReactElement {
  if (role.isOwner || role.permissions.length === 0) {
    return <Typography.Text type="secondary">{summariseRole(role)}</Typography.Text>;
  }
  return (
    <Flex gap={6} wrap>
      {role.permissions.map((permission) => (
        <Tag key={permission}>{PERMISSIONS[permission]}</Tag>
      ))}
    </Flex>
  );
}

function RoleActions({ role, onEdit }: { role: Role; onEdit(): void }): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/staff/roles/{id}', { done: '已删除角色' });
  if (role.isOwner || !role.isWithinReach) {
    const reason = role.isOwner ? '不可修改' : '超出你的权限';
    return <Typography.Text type="secondary">{reason}</Typography.Text>;
  }
  return (
    <Flex style={{ marginInline: -8 }}>
      <Button type="link" size="small" onClick={onEdit}>
        编辑
      </Button>
      {role.memberCount === 0 && (
        <DeleteButton
          noun="角色"
          name={role.name}
          consequence="目前没有员工担任这个角色。"
          onConfirm={() => remove.mutateAsync({ params: { id: role.id } })}
        />
      )}
    </Flex>
  );
}

export function RolesPage(): ReactElement {
  const roles = useApiQuery('GET /api/admin/staff/roles');
  const [opened, setOpened] = useState<Role>();
  // The latest copy, which the drawer loads after a conflict.
  const edited = roles.data?.find(({ id }) => id === opened?.id) ?? opened;

  const columns: TableColumnsType<Role> = [
    { title: '角色', dataIndex: 'name', width: 160 },
    { title: '可以做什么', render: (_, role) => <RolePermissions role={role} /> },
    {
      title: '员工',
      width: 90,
      render: (_, { id, memberCount }) =>
        memberCount > 0 ? <Link to={`/staff?roleId=${id}`}>{memberCount} 人</Link> : '—',
    },
    {
      title: '操作',
      width: 120,
      render: (_, role) => <RoleActions role={role} onEdit={() => setOpened(role)} />,
    },
  ];

  return (
    <PageFrame
      title="角色与权限"
      description="角色决定员工在后台能做什么。修改立即生效；没有员工担任的角色才能删除。"
      actions={
        <DrawerButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          drawer={(onClose) => <NewRoleDrawer onClose={onClose} />}
        >
          新建角色
        </DrawerButton>
      }
    >
      <Card>
        <QueryView query={roles}>
          {(all) => (
            <Table
              size="middle"
              rowKey="id"
              columns={columns}
              dataSource={all}
              pagination={false}
              scroll={{ x: 640 }}
            />
          )}
        </QueryView>
      </Card>
      {edited && <EditRoleDrawer role={edited} onClose={() => setOpened(undefined)} />}
    </PageFrame>
  );
}
