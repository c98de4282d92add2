import { Card, Col, Row, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Permission } from '@contract/permissions';
import { useSession } from '../lib/session';

const SHORTCUTS: { title: string; hint: string; path: string; permission?: Permission }[] = [
  { title: '管理课程', hint: '上传课时、调整目录', path: '/courses', permission: 'courses.manage' },
  { title: '查找学员', hint: '看学习记录和课程', path: '/learners', permission: 'learners.view' },
  { title: '装修页面', hint: '更新首页的内容', path: '/pages', permission: 'decoration.manage' },
  {
    title: '发布公告',
    hint: '通知全校学员',
    path: '/announcements',
    permission: 'announcements.manage',
  },
  { title: '管理员工', hint: '添加同事、分配角色', path: '/staff', permission: 'staff.manage' },
  { title: '修改密码', hint: '保管好自己的账号', path: '/account' },
];

export function ShortcutsCard(): ReactElement {
  const { permissions } = useSession();
  const allowed = SHORTCUTS.filter(
    ({ permission }) => !permission || permissions.includes(permission),
  );
  return (
    <Card title="常用操作" style={{ flex: '2 1 540px' }}>
      <Row gutter={[24, 24]}>
        {allowed.map(({ title, hint, path }) => (
          <Col key={path} span={8}>
            <Link to={path}>{title}</Link>
            <Typography.Paragraph type="secondary" style={{ margin: 0, fontSize: 12 }}>
              {hint}
            </Typography.Paragraph>
          </Col>
        ))}
      </Row>
    </Card>
  );
}
