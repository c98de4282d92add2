import { Avatar } from 'antd';
import type { ReactElement } from 'react';
import type { TenantInfo } from '@contract/schools';
import { ACTION_BLUE } from '../ui/theme';

/** The school's logo, or the first character of its name. */
export function SchoolMark({ school, size }: { school: TenantInfo; size: number }): ReactElement {
  const background = school.logUrl ? undefined : ACTION_BLUE;
  return (
    <Avatar
      shape="square"
      alt=""
      size={size}
      src={school.logUrl}
      style={{ flex: 'none', background }}
    >
      {Array.from(school.name)[0]}
    </Avatar>
  );
}
