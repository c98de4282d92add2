import { Col, Row, Typography } from 'antd';
import type { ReactElement } from 'react';
import {
  EVERY_PERMISSION,
  implies,
  PERMISSIONS,
  withImplied,
  type Permission,
} from '@contract/permissions';
import { MENU_GROUPS } from '../lib/page';
import { useSession } from '../lib/session';
import type { InputProps } from '../ui/inputs';
import { ExplainedCheckbox } from './explained-checkbox';
import { PERMISSION_GUIDE } from './permission-guide';

/** Ticking a permission ticks those it needs; unticking one unticks those that need it. */
export function PermissionsInput({
  id,
  value = [],
  onChange,
}: InputProps<Permission[]>): ReactElement {
  const { permissions: ownPermissions } = useSession();

  function toggle(permission: Permission, isTicked: boolean): void {
    onChange?.(
      isTicked
        ? withImplied([...value, permission])
        : value.filter((held) => !implies(held, permission)),
    );
  }

  return (
    <div id={id}>
      {MENU_GROUPS.map((group) => (
        <div key={group} role="group" aria-label={group}>
          <Typography.Paragraph strong style={{ marginBottom: 8 }}>
            {group}
          </Typography.Paragraph>
          <Row gutter={[16, 12]} style={{ marginBottom: 16 }}>
            {EVERY_PERMISSION.filter((one) => PERMISSION_GUIDE[one].group === group).map(
              (permission) => (
                <Col key={permission} xs={24} sm={12}>
                  <ExplainedCheckbox
                    explanation={PERMISSION_GUIDE[permission].explanation}
                    checked={value.includes(permission)}
                    disabled={!ownPermissions.includes(permission)}
                    onChange={({ target }) => toggle(permission, target.checked)}
                  >
                    {PERMISSIONS[permission]}
                  </ExplainedCheckbox>
                </Col>
              ),
            )}
          </Row>
        </div>
      ))}
    </div>
  );
}
