import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';
import { QueryView } from '../ui/query-view';
import { ExplainedCheckbox } from './explained-checkbox';
import { summariseRole } from './permission-guide';

/** Holds role ids. A role that allows more than one's own cannot be given. */
export function RolesInput({ id, value = [], onChange }: InputProps<string[]>): ReactElement {
  const roles = useApiQuery('GET /api/admin/staff/roles');
  const toggle = (roleId: string, isTicked: boolean): void =>
    onChange?.(isTicked ? [...value, roleId] : value.filter((held) => held !== roleId));

  return (
    <Flex id={id} vertical gap={12}>
      <QueryView query={roles}>
        {(all) =>
          all.map((role) => (
            <ExplainedCheckbox
              key={role.id}
              explanation={role.isWithinReach ? summariseRole(role) : '超出你自己的权限，不能分配'}
              checked={value.includes(role.id)}
              disabled={!role.isWithinReach}
              onChange={({ target }) => toggle(role.id, target.checked)}
            >
              {role.name}
            </ExplainedCheckbox>
          ))
        }
      </QueryView>
    </Flex>
  );
}
