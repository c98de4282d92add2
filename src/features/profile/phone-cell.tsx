import type { ReactElement } from 'react';
import { maskPhone } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { Cell } from '@app/ui/cell';
import type { IconName } from '@app/ui/icon';

export function PhoneCell({
  phone,
  icon,
}: {
  phone: string | null;
  icon?: IconName;
}): ReactElement {
  return (
    <Cell
      title="手机号"
      icon={icon}
      value={phone ? maskPhone(phone) : '未绑定'}
      onPress={() => void navigate(phone ? 'oldPhone' : 'newPhone')}
    />
  );
}
