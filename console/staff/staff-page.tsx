import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Tag } from 'antd';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { Member } from '@contract/staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { useSession } from '../lib/session';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import {
  MemberRolesDrawer,
  NewMemberDrawer,
  PasswordResetDrawer,
  type MemberDrawerProps,
} from './member-drawers';

const statusOf = ({ isFrozen }: Member): string => (isFrozen ? '已冻结' : '正常');

const COLUMNS: Column<Member>[] = [
  { title: '姓名', value: ({ name }) => name },
  { title: '手机号', value: ({ phone }) => phone },
  {
    title: '角色',
    value: ({ roles }) => roles.map(({ name }) => name).join('、'),
    render: ({ roles }) => (
      <Flex gap={6} wrap>
        {roles.map(({ id, name, isOwner }) => (
          <Tag key={id} color={isOwner ? 'blue' : undefined}>
            {name}
          </Tag>
        ))}
      </Flex>
    ),
  },
  {
    title: '状态',
    value: statusOf,
    render: (member) => <Tag color={member.isFrozen ? 'red' : undefined}>{statusOf(member)}</Tag>,
  },
];

type MemberDrawer = ComponentType<MemberDrawerProps>;

interface MemberActionsProps {
  member: Member;
  onOpen(drawer: MemberDrawer): void;
}

function MemberActions({ member, onOpen }: MemberActionsProps): ReactNode {
  const isMe = member.id === useSession().userId;
  const remove = useApiMutation('DELETE /api/admin/staff/members/{id}', { done: '已移除' });
  if (!member.isWithinReach) return null;
  return (
    <>
      <Button type="link" size="small" onClick={() => onOpen(MemberRolesDrawer)}>
        调整角色
      </Button>
      {!isMe && (
        <Button type="link" size="small" onClick={() => onOpen(PasswordResetDrawer)}>
          重设密码
        </Button>
      )}
      <ConfirmButton
        danger
        type="link"
        size="small"
        question={`把“${member.name}”从员工中移除？`}
        consequence={`${isMe ? '你自己' : '对方'}将立即无法使用后台。学员账号、任教的课程和操作日志都会保留。`}
        onConfirm={() => remove.mutateAsync({ params: { id: member.id } })}
      >
        移除
      </ConfirmButton>
    </>
  );
}

export function StaffPage(): ReactElement {
  const roles = useApiQuery('GET /api/admin/staff/roles');
  const [opened, setOpened] = useState<{ member: Member; Drawer: MemberDrawer }>();
  const roleOptions = (roles.data ?? []).map(({ id, name }) => ({ value: id, label: name }));

  return (
    <PageFrame
      title="员工"
      description="可以登录后台的人。一个人可以担任多个角色，权限合并计算。"
      actions={
        <DrawerButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          drawer={(onClose) => <NewMemberDrawer onClose={onClose} />}
        >
          添加员工
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/staff/members"
        name="员工"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '姓名或手机号', kind: 'search' },
          { name: 'roleId', label: '角色', kind: 'select', options: roleOptions },
        ]}
        rowActions={(member) => (
          <MemberActions member={member} onOpen={(Drawer) => setOpened({ member, Drawer })} />
        )}
      />
      {opened && <opened.Drawer member={opened.member} onClose={() => setOpened(undefined)} />}
    </PageFrame>
  );
}
